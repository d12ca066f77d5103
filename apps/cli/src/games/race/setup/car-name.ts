import type { Track } from "@arcade/racetrack";

/** What no file name can hold, and what would merge with the character before it. */
const UNFIT = process.platform === "win32" ? /[/\\:*?"<>|\p{C}\p{M}]/u : /[/\p{C}\p{M}]/u;

/** A car's character as the bytes of a URL: `/` is `%2F`. */
export function escapedCar(car: string): string {
  return Buffer.from(car).toString("hex").toUpperCase().replace(/../g, "%$&");
}

/** How a car is written in a file's name. Many disks take `A` for `a`, so beside an `a` it is escaped. */
export function carInFileName(car: string, { cars }: Track): string {
  const hasTwin =
    car !== car.toLowerCase() && cars.some(({ id }) => id !== car && id.toLowerCase() === car.toLowerCase());
  return hasTwin || UNFIT.test(car) || car !== car.normalize() ? escapedCar(car) : car;
}

/** The two lists' lengths share no factor, so stepping through both at once meets every pair before any repeats. */
const HEADS = "Blib Zorp Glup Wob Snerf Plonk Quog Frub Nurp Vump Skiv Drob Yib Mulp Thrum Klop Oob".split(" ");
const TAILS = "ix let oo ble onk ump sy ik ozz ity uff ax orp".split(" ");
const PAIRS = HEADS.length * TAILS.length;

/** An invented word. With one `shuffle`, which is any whole number, no two indexes get the same name. */
export function botName(index: number, shuffle: number): string {
  const pair = index + shuffle;
  const word = HEADS[pair % HEADS.length] + TAILS[pair % TAILS.length];
  return index < PAIRS ? word : `${word} ${Math.floor(index / PAIRS) + 1}`;
}

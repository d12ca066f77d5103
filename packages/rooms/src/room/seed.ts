/** 32 bits that nobody can guess. */
export const drawSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** The kinds of body. One that is `GONE` keeps its index until the tick ends. */
export const GONE = 0;
export const CELL = 1;
export const SPIKE = 2;
export const FOOD = 3;
export type Kind = typeof CELL | typeof SPIKE | typeof FOOD;

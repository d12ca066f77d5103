/** Makes a list hold `count` rows. Rows are kept, not made anew, so that focus and clicks survive an update. */
export function resize<Row extends { readonly element: HTMLElement }>(
  list: HTMLElement,
  rows: Row[],
  count: number,
  make: () => Row,
): void {
  for (const { element } of rows.splice(count)) element.remove();
  while (rows.length < count) {
    const row = make();
    rows.push(row);
    list.append(row.element);
  }
}

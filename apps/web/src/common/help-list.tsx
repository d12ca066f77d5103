import type { VNode } from "preact";
import "./help-list.css";

/** A section of a help sheet: what one may want to do, and how. */
export function HelpList({ title, rows }: { title: string; rows: Readonly<Record<string, string>> }): VNode {
  return (
    <>
      <h3 class="help-title">{title}</h3>
      <dl class="help-list">
        {Object.entries(rows).map(([what, how]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{how}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

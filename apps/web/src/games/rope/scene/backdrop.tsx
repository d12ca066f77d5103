/** The scenery reaches this far to each side, so that it fills a stage of any shape. */
const REACH = 1600;
const FLAG_COLORS = ["#ffc83d", "#ff7a66", "#7be0ad", "#62b6ff"];
const SWAG_WIDTH = 320;
const FLAGS_PER_SWAG = 10;
const FLAG_GAP = SWAG_WIDTH / FLAGS_PER_SWAG;

function across(step: number): number[] {
  return Array.from({ length: Math.floor((2 * REACH) / step) }, (_, index) => index * step - REACH);
}

const stars = across(23).map((x, index) => `M${x} ${70 - ((index * index * 37) % 330)}h.1`);
const trees = across(97).map((x, index) => `M${x} 132l17-${44 + ((index * 7) % 4) * 9}L${x + 34} 132z`);
const stripes = across(160).map((x) => `M${x - 40} 130h80L${(x + 40) * 1.7} 360h-136z`);
const cord = `M${-REACH} 8${`q${SWAG_WIDTH / 2} 48 ${SWAG_WIDTH} 0`.repeat(across(SWAG_WIDTH).length)}`;
const flags = across(FLAG_GAP).map((x, index) => {
  const along = ((index % FLAGS_PER_SWAG) + 0.5) / FLAGS_PER_SWAG;
  const transform = `translate(${x + FLAG_GAP / 2} ${8 + 96 * along * (1 - along)}) rotate(${17 - 34 * along})`;
  return <path key={x} d="M-8 0h16l-8 17z" transform={transform} fill={FLAG_COLORS[index % FLAG_COLORS.length]} />;
});

/** A village green at dusk: all that never moves. It is made once, so that no redraw looks into it. */
export const BACKDROP = (
  <g>
    <path d={stars.join("")} stroke="#fff9" stroke-width="2" />
    <path d="M236 46a17 17 0 1 0 17 24a15 15 0 0 1-17-24z" fill="#ffeeb8" />
    <path d={`M${-REACH} 132v-22${"q100-56 200-8t200 8".repeat(across(400).length)}v22z`} fill="#33386b" />
    <path d={trees.join("")} fill="#1f3d4d" />
    <path d={`M${-REACH} 130H${REACH}V900H${-REACH}z`} fill="#2c7352" />
    <path d={stripes.join("")} fill="#ffffff0c" />
    <path d={cord} fill="none" stroke="#fff7" />
    {flags}
    <rect x="-350" y="240" width="700" height="92" rx="40" fill="#c9a56e" stroke="#b08c58" stroke-width="4" />
    <path d="M-338 160h216v8h-216zM-338 139h216v9h-216zM-328 139h6v44h-6zM-138 139h6v44h-6z" fill="#8a5a34" />
    <path d="M122 160h216v8h-216zM122 139h216v9h-216zM322 139h6v44h-6zM132 139h6v44h-6z" fill="#8a5a34" />
  </g>
);

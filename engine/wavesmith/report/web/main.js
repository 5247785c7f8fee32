const CHANGED = "A shaded figure differs from that of the LLVM version before it.";
const LEGENDS = {
  gates: "A cell's marks are those of the gates that apply to it, in order. Click one for its figures and code; arrows move.",
  vgprs: `Vector registers a thread, read from the code object, or as ptxas assigns them. ${CHANGED}`,
  lds_bytes: `LDS (shared memory) a workgroup. ${CHANGED}`,
  waves: `Waves a SIMD, estimated from registers and LDS. ${CHANGED}`,
  efficiency: `The main loop's estimated MFMA efficiency, where 'scons cycles' has run. ${CHANGED}`,
};

function gateCard([gate, { title }]) {
  const totals = { passed: 0, failed: 0, "not run": 0 };
  for (const cell of cells) if (gatesOf(cell).includes(gate)) totals[verdict(cell, gate)]++;
  totals.failed += data.families.flatMap((family) => family.faults).filter((fault) => fault.startsWith(`${gate}:`)).length;
  const parts = Object.entries(totals).map(([state, n]) => make("i", { className: MARKS[state], style: `flex: ${n}` }));
  const headline = totals.failed ? `${grouped(totals.failed)} failed` : totals.passed ? `${grouped(totals.passed)} passed` : "Not run";
  return make("div", {}, title, make("b", {}, headline), make("div", { className: "meter" }, parts),
    make("p", {}, Object.entries(totals).filter(([, n]) => n).map(([state, n]) => `${grouped(n)} ${state}`).join(", ")));
}

let current = {};
let showTab;
function update() {
  const [before, state] = [current, (current = readAddress())];
  const [cell, left] = [cellsById.get(state.cell), cellsById.get(before.cell)];
  if (["filter", "show", "view"].some((key) => state[key] !== before[key])) {
    if ($("filter").value !== state.filter) $("filter").value = state.filter;
    press($("shows"), state.show);
    press($("views"), state.view);
    drawGrid(state);
    explain();
  }
  const unknown = state.cell && !cell ? [`This report has no cell ${state.cell}. `] : [];
  $("message").replaceChildren(...unknown, ...($("families").hasChildNodes() ? [] : whyEmpty(state)));
  document.title = `${cell ? `${cell.config.label} ${cell.arch} · ` : ""}Wavesmith report`;
  if (cell !== left) {
    $("detail").close();
    focusCell(cell ?? left, state);
    if (cell) {
      showTab = drawDetail(cell);
      $("detail").showModal();
    }
  }
  if (cell) showTab(state.tab);
}

function explain(button) {
  $("status").textContent = places.has(button) ? describe(places.get(button)) : LEGENDS[current.view];
}

const variants = configs.filter((config) => config.owner !== config.label).length;
$("totals").textContent = [count(data.families.length, "family", "families"), count(configs.length - variants, "config"),
  ...(variants ? [count(variants, "variant")] : []), count(cells.length, "cell"),
  ...(data.benchmarks.length + data.sweeps.length ? [] : ["no benchmarks yet: 'scons bench' adds them"])].join(" · ");
$("notes").append(...data.notes.map((note) => make("p", {}, note)));
$("gates").append(...Object.entries(data.gates).map(gateCard));
$("shows").append(...tabButtons(SHOWS, (show) => go({ show })));
$("views").append(...tabButtons(VIEWS, (view) => go({ view })));
$("filter").oninput = () => go({ filter: $("filter").value });

const gridButton = (event) => event.target.closest(".grid button");
$("families").onclick = (event) => {
  const cell = places.get(gridButton(event))?.cell;
  if (cell) go({ cell: cell.id });
};
$("families").onmousemove = (event) => explain(gridButton(event) ?? document.activeElement);
$("families").onmouseleave = () => explain(document.activeElement);
$("families").addEventListener("focusout", () => explain());
$("families").addEventListener("focusin", ({ target }) => {
  explain(target);
  // A browser takes what lies under a sticky header to be in view.
  if (target.matches(".grid :focus-visible")) target.scrollIntoView({ block: "nearest", inline: "nearest" });
});
$("families").onkeydown = (event) => {
  const next = !(event.altKey || event.ctrlKey || event.metaKey) && gridButton(event) && neighbour(event.target, event.key);
  if (!next) return;
  event.preventDefault();
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest", inline: "nearest" });
};

$("detail").onclose = () => !$("detail").open && cellsById.has(current.cell) && go({ cell: "" });
$("detail").onclick = ({ target, offsetX: x, offsetY: y }) => {
  if (target === $("detail") && (x < 0 || y < 0 || x > target.offsetWidth || y > target.offsetHeight)) go({ cell: "" });
};

// What sticks must know the window's width without its scroll bar, and the height of the bar above it.
function measure() {
  const root = document.documentElement;
  root.style.setProperty("--window", `${root.clientWidth}px`);
  root.style.setProperty("--bar", `${$("bar").offsetHeight}px`);
}
new ResizeObserver(() => requestAnimationFrame(measure)).observe(document.documentElement);
addEventListener("popstate", update);
measure();
update();

"use strict";
const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const GATES = { goldens: "Goldens", parity: "Parity", errata: "Errata", ptxas: "ptxas", simulator: "Simulator", emulator: "Emulator", gpu: "GPU" };
const ONLY = { errata: "hsaco", ptxas: "ptx", emulator: "hsaco" };
const FIGURES = { vgprs: "Registers", sgprs: "Scalar registers", lds_bytes: "LDS", scratch_bytes: "Scratch", spill_bytes: "Spills", waves: "Occupancy" };
const CHANGED = "A shaded figure differs from the flavor before it.";
const VIEWS = {
  gates: "A cell's marks are those of the gates above that apply to it, in order. Click a cell for its figures and code.",
  vgprs: `Vector registers a thread, read from the code object, or as ptxas assigns them. ${CHANGED}`,
  lds_bytes: `KiB of LDS a workgroup. ${CHANGED}`,
  waves: `Waves a SIMD, estimated from registers and LDS. ${CHANGED}`,
};
const cells = data.families.flatMap((family) => family.configs.flatMap((config) => config.cells));
const flavors = Object.fromEntries(data.archs.map((arch) => [arch, new Set()]));
for (const cell of cells) flavors[cell.arch].add(cell.flavor);
for (const arch in flavors) flavors[arch] = [...flavors[arch]].sort((a, b) => a - b);

// Strings become text nodes here, and nothing on the page is parsed as HTML.
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat());
  return element;
}
const count = (number, noun, plural = `${noun}s`) => `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
const verdict = (cell, gate) => (cell.gates[gate] ? (cell.gates[gate][0] ? "failed" : "passed") : "none");
const gatesOf = (cell) => data.gates.filter((gate) => (ONLY[gate] ?? cell.code) === cell.code);
const row = (head, items) => make("tr", {}, make("th", {}, head), items);

function tabs(holder, names, choose) {
  const buttons = Object.entries(names).map(([key, name]) => make("button", {
    onclick() {
      for (const button of buttons) button.ariaPressed = button === this;
      choose(key);
    },
  }, name));
  holder.append(...buttons);
  buttons[0].click();
}

function gateCard(gate) {
  const totals = { passed: 0, failed: 0, none: 0 };
  for (const cell of cells) if (gatesOf(cell).includes(gate)) totals[verdict(cell, gate)]++;
  const parts = Object.entries(totals).map(([kind, n]) => make("i", { className: kind, style: `flex: ${n}` }));
  const headline = totals.failed ? `${totals.failed} failed` : totals.passed ? `${totals.passed} passed` : "Not run";
  return make("div", {}, GATES[gate], make("b", {}, headline), make("div", { className: "meter" }, parts),
    make("p", {}, `${totals.passed} passed, ${totals.failed} failed, ${totals.none} not run`));
}

function changed(config, cell, figure) {
  const before = config.cells.filter((other) => other.arch === cell.arch && other.flavor < cell.flavor);
  return before.length > 0 && before.sort((a, b) => a.flavor - b.flavor).at(-1).figures[figure] !== cell.figures[figure];
}

function chip(family, config, arch, flavor, view) {
  const cell = config.cells.find((each) => each.arch === arch && each.flavor === flavor);
  if (!cell) {
    const reason = config.leftOut.find((each) => each[0] === arch && each[1] === flavor);
    return make("span", reason ? { title: `Left out: ${reason[2]}` } : {}, reason ? "–" : "");
  }
  const value = cell.figures[view] / (view === "lds_bytes" ? 1024 : 1);
  const verdicts = gatesOf(cell).map((gate) => `${GATES[gate]}: ${verdict(cell, gate).replace("none", "not run")}`);
  return make("button", {
    title: [`${config.name} ${arch} LLVM ${flavor}`, ...verdicts].join("\n"),
    className: changed(config, cell, view) ? "changed" : "",
    onclick: () => showCell(family, config, cell),
  }, view === "gates" ? gatesOf(cell).map((gate) => make("i", { className: verdict(cell, gate) }))
    : Number.isNaN(value) ? "·" : `${+value.toFixed(1)}`);
}

function benchmark({ label, shape, unit, bars }) {
  const best = Math.max(...bars.map((bar) => bar[1]));
  return make("div", { className: "benchmark" }, make("p", {}, `${label.split(":")[1]}  ${shape}`),
    bars.flatMap(([name, value], place) => [
      make("span", {}, name),
      make("i", { className: place ? "" : "ours", style: `width: ${(100 * value) / best}%` }),
      make("output", {}, `${+value.toPrecision(3)} ${unit}`),
    ]));
}

const unfolded = new Set();
function familyCard(family, view, wanted) {
  const configs = family.configs.filter((config) => `${family.label}:${config.name}`.toLowerCase().includes(wanted));
  const byArch = (tag, draw) => data.archs.map((arch) =>
    make(tag, {}, make("div", { className: "flavors" }, flavors[arch].map((flavor) => draw(arch, flavor)))));
  const runs = data.benchmarks.filter((run) => configs.some((config) => run.label === `${family.label}:${config.name}`));
  const line = (config) => row(config.name, byArch("td", (arch, flavor) => chip(family, config, arch, flavor, view)));
  // A config's variants fold into one row, unless one has failed or the filter left them without it.
  const owners = new Set(configs.map((config) => config.name.split(".")[0]));
  const lines = [...owners].flatMap((owner) => {
    const own = configs.filter((config) => config.name === owner).map(line);
    const variants = configs.filter((config) => config.name.startsWith(`${owner}.`));
    if (!own.length || !variants.length) return [...own, ...variants.map(line)];
    const key = `${family.label}:${owner}`;
    const failed = (config) => config.cells.some((cell) => Object.values(cell.gates).some(([bad]) => bad));
    const toggle = make("button", {
      className: "fold",
      ariaExpanded: unfolded.has(key),
      onclick() {
        if (!unfolded.delete(key)) unfolded.add(key);
        draw();
      },
    }, count(variants.length, "variant"));
    const counts = byArch("td", (arch, flavor) => make("span", {},
      variants.filter((config) => config.cells.some((cell) => cell.arch === arch && cell.flavor === flavor)).length || ""));
    return [...own, row(toggle, counts), ...variants.filter((config) => unfolded.has(key) || failed(config)).map(line)];
  });
  return make("article", { hidden: !configs.length }, make("h2", {}, family.label), make("p", {}, family.doc),
    make("table", { className: "grid" },
      make("thead", {}, row("", data.archs.map((arch) => make("th", {}, arch))),
        row("", byArch("td", (_, flavor) => make("span", { title: "LLVM flavor" }, flavor)))),
      make("tbody", {}, lines)),
    [...new Set(runs.map((run) => run.gpu))].flatMap((gpu) => [
      make("h3", {}, `Measured on ${gpu}`),
      make("div", { className: "benchmarks" }, runs.filter((run) => run.gpu === gpu).map(benchmark)),
    ]));
}

async function listing(family, config, cell, which) {
  if (!config.listings) return `Left out to keep this page small. 'scons report ${family.label}:${config.name}' has it.`;
  const bytes = Uint8Array.from(atob(config.listings), (letter) => letter.charCodeAt(0));
  const [lines, texts] = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  let place = 0;
  return texts[3 * config.cells.indexOf(cell) + which].map((step) => lines[(place += step)]).join("\n");
}

function showCell(family, config, cell) {
  const siblings = config.cells.filter((other) => other.arch === cell.arch);
  const results = make("table", {}, make("tbody", {}, gatesOf(cell).map((gate) => {
    const state = verdict(cell, gate);
    const said = state === "none" ? "not run on these inputs" : [state, cell.gates[gate][1]].filter(Boolean).join(": ");
    return row([make("i", { className: state }), GATES[gate]], make("td", {}, said));
  })));
  const figures = make("table", {}, make("thead", {}, row("", siblings.map((other) => make("th", {}, `LLVM ${other.flavor}`)))),
    make("tbody", {}, Object.keys(FIGURES).filter((name) => name in cell.figures).map((name) => row(FIGURES[name],
      siblings.map((other) => make("td", { className: changed(config, other, name) ? "changed" : "" }, other.figures[name]))))));
  const [choices, text] = [make("div", { className: "tabs" }), make("pre", { tabIndex: 0 })];
  $("detail").replaceChildren(
    make("header", {}, make("h2", {}, `${family.label}:${config.name} · ${cell.arch} · LLVM ${cell.llvm}`),
      make("button", { onclick: () => $("detail").close() }, "Close")),
    make("p", { hidden: !config.doc }, config.doc),
    make("div", { className: "facts" }, results, figures), choices, text);
  let shown;
  tabs(choices, ["IR", "LLVM text", "Assembly", "Spec"], async (which) => {
    shown = which;
    const content = which < 3 ? await listing(family, config, cell, +which) : JSON.stringify(config.specs[cell.arch], null, 2);
    if (shown === which) text.textContent = content;
  });
  $("detail").showModal();
}

let view;
function draw() {
  $("legend").textContent = VIEWS[view];
  $("families").replaceChildren(...data.families.map((family) => familyCard(family, view, $("filter").value.trim().toLowerCase())));
}

const names = data.families.flatMap((family) => family.configs.map((config) => config.name));
const variants = names.filter((name) => name.includes(".")).length;
$("totals").textContent = [count(data.families.length, "family", "families"), count(names.length - variants, "config"),
  ...(variants ? [count(variants, "variant")] : []), count(cells.length, "cell")]
  .join(" · ") + (data.benchmarks.length ? "" : " · no benchmarks yet: 'scons bench' adds them");
$("gates").append(...data.gates.map(gateCard));
$("filter").oninput = draw;
$("detail").onclick = (event) => event.target === $("detail") && (event.offsetX < 0 || event.offsetX > event.target.offsetWidth) && event.target.close();
tabs($("views"), Object.fromEntries(Object.keys(VIEWS).map((key) => [key, FIGURES[key] ?? "Gates"])), (key) => {
  view = key;
  draw();
});

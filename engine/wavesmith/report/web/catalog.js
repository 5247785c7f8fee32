// The data, and what every part of the page asks of it.
const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const FIGURES = {
  vgprs: "Registers", sgprs: "Scalar registers", lds_bytes: "LDS", scratch_bytes: "Scratch", spill_bytes: "Spills",
  waves: "Occupancy", efficiency: "Estimated MFMA efficiency",
};
const MARKS = { passed: "passed", failed: "failed", "not run": "none" };

const configs = data.families.flatMap((family) => family.configs);
const cells = configs.flatMap((config) => config.cells);
const cellsById = new Map();
for (const family of data.families) {
  for (const config of family.configs) {
    config.label = `${family.label}:${config.name}`;
    config.owner = config.label.split(".")[0];
    config.cells.sort((a, b) => a.flavor - b.flavor);
    for (const cell of config.cells) {
      cell.config = config;
      cell.id = [config.label, cell.arch, cell.flavor].join();
      cell.before = config.cells.findLast((other) => other.arch === cell.arch && other.flavor < cell.flavor);
      cellsById.set(cell.id, cell);
    }
  }
}

// An arch has a column for each LLVM version that builds it. One with no cell keeps those that say why.
const columns = data.archs.map((arch) => {
  const built = cells.filter((cell) => cell.arch === arch).map((cell) => cell.flavor);
  const tried = () => configs.flatMap((config) => config.leftOut).filter(([each]) => each === arch).map((each) => each[1]);
  return { arch, flavors: [...new Set(built.length ? built : tried())].sort((a, b) => a - b) };
});

const gatesOf = (cell) => Object.keys(data.gates).filter((gate) => (data.gates[gate].only ?? cell.code) === cell.code);
const verdict = (cell, gate) => cell.gates[gate]?.[0] ?? "not run";
const failed = (cell) => Object.values(cell.gates).some(([state]) => state === "failed");
const changed = (cell, figure) => figure in cell.figures && figure in (cell.before?.figures ?? {})
  && cell.before.figures[figure] !== cell.figures[figure];
const command = (start, cell) => `'${start} ${cell.config.label} arch=${cell.arch} llvm=${cell.flavor}'`;

const grouped = new Intl.NumberFormat("en").format;
const count = (number, noun, plural = `${noun}s`) => `${grouped(number)} ${number === 1 ? noun : plural}`;
function figureText(cell, figure, exact = false) {
  const value = cell.figures[figure];
  if (value === undefined) return "·";
  if (!figure.endsWith("_bytes")) return figure === "efficiency" ? `${value}%` : `${+value.toFixed(2)}`;
  return exact || value < 1024 ? `${exact ? grouped(value) : value} B` : `${+(value / 1024).toFixed(value < 10240 ? 1 : 0)} KiB`;
}

// Strings become text nodes here, and nothing on the page is parsed as HTML.
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat());
  return element;
}
const row = (head, items) => make("tr", {}, make("th", { scope: "row" }, head), items);
const tabButtons = (names, choose) =>
  Object.entries(names).map(([value, name]) => make("button", { value, onclick: () => choose(value) }, name));
function press(holder, value) {
  for (const button of holder.children) button.ariaPressed = button.value === value;
}

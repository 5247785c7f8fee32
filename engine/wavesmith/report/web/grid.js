// A grid for each family: configs down, archs and LLVM versions across.
const unfolded = new Set();
const places = new WeakMap();

function whyLeftOut(config, arch, flavor) {
  const stated = config.leftOut.find((each) => each[0] === arch && each[1] === flavor);
  if (stated) return stated[2];
  const known = [...config.cells.map((cell) => cell.arch), ...config.leftOut.map((each) => each[0])].includes(arch);
  const chooser = config.owner === config.label ? "its matrix" : "its config's matrix or its select";
  return `${chooser} omits ${known ? `LLVM ${flavor}` : arch} (${config.where})`;
}

function describe({ config, arch, flavor, cell }) {
  const name = `${config.label} ${arch} LLVM ${flavor}`;
  if (!cell) return `${name} is left out: ${whyLeftOut(config, arch, flavor)}`;
  return `${name}. ${gatesOf(cell).map((gate) => `${data.gates[gate].title}: ${verdict(cell, gate)}`).join(", ")}`;
}

function isWanted(cell, { show, view }) {
  if (show === "changed") return (view === "gates" ? Object.keys(FIGURES) : [view]).some((figure) => changed(cell, figure));
  return show === "all" || failed(cell);
}

function chip(config, arch, flavor, state) {
  const cell = config.cells.find((each) => each.arch === arch && each.flavor === flavor);
  const button = document.createElement("button");
  places.set(button, { config, arch, flavor, cell });
  if (!cell) {
    button.className = "out";
    button.ariaLabel = describe(places.get(button));
    button.append("–");
    return button;
  }
  button.id = cell.id;
  button.className = `cell${changed(cell, state.view) ? " changed" : ""}${isWanted(cell, state) ? "" : " faint"}`;
  if (state.view === "gates") {
    button.ariaLabel = describe(places.get(button));
    for (const gate of gatesOf(cell)) button.appendChild(document.createElement("i")).className = MARKS[verdict(cell, gate)];
  } else button.append(figureText(cell, state.view));
  return button;
}

const byColumn = (chosen, draw) => chosen.columns.map(({ arch, flavors }) =>
  make("td", {}, make("div", { className: "flavors" }, flavors.map((flavor) => draw(arch, flavor)))));

// A config's variants fold into one row. One that failed stays in view, and so do those that a filter singles out.
function configRows(shown, state, chosen) {
  const line = (config) => row(config.name, byColumn(chosen, (arch, flavor) => chip(config, arch, flavor, state)));
  return [...new Set(shown.map((config) => config.owner))].flatMap((owner) => {
    const own = shown.find((config) => config.label === owner);
    const variants = shown.filter((config) => config.owner === owner && config !== own);
    if (!own || !variants.length || state.show === "failed") return [...(own ? [own] : []), ...variants].map(line);
    const toggle = make("button", {
      id: `fold ${owner}`,
      className: "fold",
      ariaExpanded: unfolded.has(owner),
      onclick() {
        if (!unfolded.delete(owner)) unfolded.add(owner);
        redraw(this.closest("article"));
        $(this.id).focus({ preventScroll: true });
      },
    }, count(variants.length, "variant"));
    const counts = byColumn(chosen, (arch, flavor) => make("span", {},
      variants.filter((config) => config.cells.some((cell) => cell.arch === arch && cell.flavor === flavor)).length || ""));
    return [line(own), row(toggle, counts), ...variants.filter((config) => unfolded.has(owner) || config.cells.some(failed)).map(line)];
  });
}

const drawers = new WeakMap();
const redraw = (card) => card.replaceWith(drawers.get(card)());

function familyCard(family, state, chosen) {
  const inView = (cell) => chosen.columns.some(({ arch, flavors }) => arch === cell.arch && flavors.includes(cell.flavor));
  const named = family.configs.filter(chosen.takes);
  const shown = named.filter((config) => state.show === "all" || config.cells.some((cell) => inView(cell) && isWanted(cell, state)));
  if (!shown.length && !(named.length && state.show === "failed" && family.faults.length)) return [];
  const rows = configRows(shown, state, chosen);
  const heads = chosen.columns.map(({ arch, flavors }) => make("th", { scope: "col" }, arch,
    make("div", { className: "flavors" }, flavors.map((flavor) => make("span", { title: `LLVM ${flavor}` }, flavor)))));
  const card = make("article", { style: `contain-intrinsic-height: auto ${90 + 29 * rows.length}px` },
    make("table", { className: "grid" },
      make("thead", {}, make("tr", {}, make("th", {}, make("h2", {}, family.label)), heads)), make("tbody", {}, rows)),
    state.show === "all" ? measurements(family, shown, chosen) : []);
  card.prepend(make("p", { className: "pinned" }, family.doc), ...family.faults.map((fault) => make("p", { className: "pinned fault" }, fault)));
  drawers.set(card, () => familyCard(family, state, chosen));
  return card;
}

function drawGrid(state) {
  const chosen = parseFilter(state.filter);
  // A card that is off screen is not laid out, so the page's width is stated.
  const across = chosen.columns.flatMap((column) => column.flavors).length;
  document.body.style.cssText = `--chips: ${across}; --archs: ${chosen.columns.length}`;
  $("families").replaceChildren(...(across ? data.families.flatMap((family) => familyCard(family, state, chosen)) : []));
}

function focusCell(cell, state) {
  if (!$(cell.id) && cell.config.owner !== cell.config.label) {
    unfolded.add(cell.config.owner);
    drawGrid(state);
  }
  $(cell.id)?.focus({ preventScroll: true });
  $(cell.id)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// Up and down keep their column across the rows of folded variants, and from one family into the next.
let column = 0;
function neighbour(button, key) {
  const [line, card] = [button.closest("tr"), button.closest("article")];
  const own = [...line.querySelectorAll("button")];
  const at = own.indexOf(button);
  if (!button.matches(".fold")) column = at;
  const sideways = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: own.length - 1 }[key];
  if (sideways !== undefined) return own[sideways] ?? button;
  const rows = (article) => [...(article?.querySelectorAll(".grid tbody tr") ?? [])];
  const next = {
    ArrowUp: () => line.previousElementSibling ?? rows(card.previousElementSibling).at(-1),
    ArrowDown: () => line.nextElementSibling ?? rows(card.nextElementSibling)[0],
    PageUp: () => rows(line.previousElementSibling ? card : card.previousElementSibling)[0],
    PageDown: () => rows(card.nextElementSibling)[0] ?? rows(card).at(-1),
  }[key];
  if (!next) return null;
  const buttons = (next() ?? line).querySelectorAll("button");
  return buttons[Math.min(column, buttons.length - 1)];
}

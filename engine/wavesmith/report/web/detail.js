// One cell: its verdicts, its figures beside those of the other LLVM versions, and a tab for each text.
// The texts are most of the file, so they follow the script, and the grid does not wait for them.
let packed;
async function textsOf(config) {
  if (document.readyState === "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
  packed ??= JSON.parse($("texts").textContent);
  const bytes = Uint8Array.from(atob(packed[config.label]), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function unpacked([lines, texts], tab, cell) {
  let [place, address] = [0, 0];
  const text = texts[`${tab} ${cell.arch} ${cell.flavor}`]?.map((step) => lines[(place += step)]).join("\n");
  if (tab !== "asm" || cell.code !== "hsaco") return text;
  return text?.replace(/^@(-?\d+)/gm, (_, step) => `  ${(address += +step).toString(16).padStart(6, "0")}`);
}

function whyNoText(tab, cell) {
  if (tab !== "cycles") return `Left out to keep this page small. ${command("scons report", cell)} has it.`;
  const reason = data.untimed[cell.arch];
  return reason ? `There is no estimate: ${reason}.` : `Not estimated for these inputs. ${command("scons cycles report", cell)} adds it.`;
}

// The marks that `scons asm` prints around the main loop become a shaded block.
const withLoops = (text) => text.split(/(^(?:;|\/\/) ==== main loop[^]*?==== leaving the main loop ====$)/m)
  .map((part, at) => (at % 2 ? make("mark", {}, part) : part));

async function copy(pane, button) {
  try {
    await navigator.clipboard.writeText(pane.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(pane);
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected: press Ctrl+C";
  }
}

function facts(cell) {
  const siblings = cell.config.cells.filter((other) => other.arch === cell.arch);
  const results = make("table", {}, make("tbody", {}, gatesOf(cell).map((gate) => {
    const { title, command: start } = data.gates[gate];
    const [state, detail] = cell.gates[gate] ?? ["not run", `try ${command(start, cell)}`];
    return row([make("i", { className: MARKS[state] }), title], make("td", {}, [state, detail].filter(Boolean).join(": ")));
  })));
  const figures = make("table", {},
    make("thead", {}, row("", siblings.map((other) => make("th", { scope: "col" }, `LLVM ${other.flavor}`)))),
    make("tbody", {}, Object.keys(FIGURES).filter((name) => siblings.some((other) => name in other.figures)).map((name) =>
      row(FIGURES[name], siblings.map((other) => make("td", { className: changed(other, name) ? "changed" : "" }, figureText(other, name, true)))))));
  return make("div", { className: "facts", tabIndex: 0 }, results, figures);
}

// Gives the function that shows a tab. Panes lie on top of each other, so each keeps its own scroll position.
function drawDetail(cell) {
  const [texts, panes] = [textsOf(cell.config), new Map()];
  let shown;
  const choices = make("div", { className: "tabs" }, tabButtons(TABS, (tab) => go({ tab })));
  const copier = make("button", { id: "copy", className: "link", onclick: () => copy(shown, copier) });
  const jump = make("button", { id: "jump", className: "link", onclick: () => shown.querySelector("mark").scrollIntoView() }, "Main loop");
  const [hint, holder] = [make("p", { id: "hint" }), make("div", { className: "panes" })];
  $("detail").replaceChildren(
    make("header", {}, make("h2", {}, `${cell.config.label} · ${cell.arch} · LLVM ${cell.llvm}`),
      make("button", { className: "link", onclick: () => go({ cell: "" }) }, "Close")),
    make("p", { hidden: !cell.config.doc }, cell.config.doc), facts(cell),
    make("div", { className: "tools" }, choices, jump, copier), hint, holder);
  return async (tab) => {
    press(choices, tab);
    if (!panes.has(tab)) panes.set(tab, holder.appendChild(make("pre", { tabIndex: 0, ariaLabel: TABS[tab] })));
    const pane = (shown = panes.get(tab));
    for (const each of panes.values()) each.className = each === pane ? "shown" : "";
    const own = await texts;
    if (pane !== shown) return;
    const text = unpacked(own, tab, cell);
    if (!pane.hasChildNodes()) pane.append(...(tab === "asm" && text ? withLoops(text) : [text ?? whyNoText(tab, cell)]));
    Object.assign(copier, { textContent: "Copy", hidden: text === undefined });
    jump.hidden = !pane.querySelector("mark");
    hint.hidden = tab !== "asm" || unpacked(own, "unsourced", cell) === undefined;
    hint.textContent = `${command("scons report", cell)} adds the source lines.`;
  };
}

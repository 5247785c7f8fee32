// Benchmarks as bars, and sweeps as charts of speed against shape.
const SERIES = { "our best": "best", "the best peer": "peer", "a device copy": "copy", "the pick": "ours" };
const PLOT = { width: 520, height: 240, left: 52, right: 500, top: 22, bottom: 204 };
const short = (value) => `${+value.toPrecision(3)}`;
const compact = new Intl.NumberFormat("en", { notation: "compact" });
const roundNumber = (value) => (value < 1e4 || value >= 1e15 ? short(value) : compact.format(value).replace("B", "G"));
const listed = (values) => Object.entries(values).map(([name, value]) => `${name}=${typeof value === "string" ? value : JSON.stringify(value)}`);

function benchmark({ label, shape, unit, bars }) {
  const best = Math.max(...bars.map((bar) => bar[1]));
  return make("div", { className: "benchmark" }, make("p", {}, `${label.split(":")[1]}  ${shape}`),
    bars.flatMap(([name, value, reason], place) => [make("span", {}, name), ...(value
      ? [make("i", { className: place ? "" : "ours", style: `width: ${(100 * value) / best}%` }), make("output", {}, `${short(value)} ${unit}`)]
      : [make("em", {}, reason)])]));
}

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat());
  return element;
}

// Sizes are drawn over decades, so x is logarithmic. Speed starts at 0.
function plot(sweep, title, along) {
  const shapes = sweep.shapes.filter((shape) => along(shape) > 0);
  const logs = shapes.map((shape) => Math.log10(along(shape)));
  const low = Math.floor(Math.min(...logs));
  const high = Math.max(Math.ceil(Math.max(...logs)), low + 1);
  const fastest = Math.max(...shapes.flatMap((shape) => Object.values(shape.points).map((point) => point[1])));
  if (!(fastest > 0)) return make("p", {}, "No shape was timed.");
  const step = [1, 2, 5, 10].map((each) => each * 10 ** Math.floor(Math.log10(fastest / 5))).find((each) => 5 * each >= fastest);
  const steps = Math.ceil(fastest / step);
  const x = (log) => PLOT.left + ((PLOT.right - PLOT.left) * (log - low)) / (high - low);
  const y = (rate) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * rate) / (steps * step);
  const upTo = (last, draw) => Array.from({ length: last + 1 }, (_, at) => draw(at)).flat();
  return svg("svg", { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": `${sweep.unit} against ${title}` },
    upTo(steps, (at) => [
      svg("line", { x1: PLOT.left, x2: PLOT.right, y1: y(at * step), y2: y(at * step) }),
      svg("text", { x: PLOT.left - 6, y: y(at * step) + 4, "text-anchor": "end" }, short(at * step)),
    ]),
    upTo(high - low, (at) => svg("text", { x: x(low + at), y: PLOT.bottom + 16, "text-anchor": "middle" }, roundNumber(10 ** (low + at)))),
    svg("text", { x: 0, y: 10 }, sweep.unit),
    svg("text", { x: PLOT.right, y: PLOT.height - 4, "text-anchor": "end" }, title),
    Object.entries(SERIES).flatMap(([series, kind]) => shapes.flatMap((shape, at) => {
      if (!shape.points[series]) return [];
      const [who, rate] = shape.points[series];
      const said = `${listed(shape.sizes)}: ${series}${who && `, ${who}`}, ${short(rate)} ${sweep.unit}`;
      return svg("circle", { class: kind, cx: x(logs[at]), cy: y(rate), r: kind === "best" ? 4.5 : 2.8 }, svg("title", {}, said));
    })));
}

function sweepChart(sweep) {
  const axes = new Map([[sweep.unit === "TB/s" ? "bytes moved" : "FLOP", (shape) => shape.work]]);
  for (const name of Object.keys(sweep.shapes[0].sizes)) {
    const values = sweep.shapes.map((shape) => shape.sizes[name]);
    if (values.every(Number.isInteger) && new Set(values).size > 1) axes.set(name, (shape) => shape.sizes[name]);
  }
  const holder = make("div", {});
  const choice = make("select", { onchange: () => holder.replaceChildren(plot(sweep, choice.value, axes.get(choice.value))) },
    [...axes.keys()].map((value) => make("option", { value }, value)));
  choice.onchange();
  // Of a family's sweeps, each is named by the values in which it differs from another.
  const others = data.sweeps.filter((other) => other.family === sweep.family).map((other) => listed(other.computes));
  const own = listed(sweep.computes).filter((value) => others.some((other) => !other.includes(value)));
  const missing = sweep.shapes.filter((shape) => !shape.points["the pick"]).length;
  return make("figure", { className: "sweep" },
    make("figcaption", { title: listed(sweep.computes).join(" ") }, [count(sweep.shapes.length, "random shape"), `seed ${sweep.seed}`, ...own].join(", ")),
    make("div", { className: "key" },
      Object.entries(SERIES).reverse().filter(([series]) => sweep.shapes.some((shape) => shape.points[series]))
        .map(([series, kind]) => make("span", {}, make("i", { className: kind }), series)),
      make("label", {}, "against ", choice)),
    holder, sweep.summary.map((line) => make("p", {}, line)),
    missing ? make("p", { className: "fault" }, `The pick failed, or no config fits, at ${count(missing, "shape")}.`) : []);
}

const charts = new Map();
function measurements(family, shown, chosen) {
  const labels = new Set(shown.map((config) => config.label));
  const drawn = (record, draw) => charts.get(record) ?? charts.set(record, draw(record)).get(record);
  const runs = data.benchmarks.filter((run) => labels.has(run.label) && chosen.takesArch(run.arch));
  const sweeps = data.sweeps.filter((sweep) => sweep.family === family.label && chosen.takesArch(sweep.arch));
  return [...new Set([...runs, ...sweeps].map((each) => each.gpu))].map((gpu) => make("section", { className: "pinned" },
    make("h3", {}, `Measured on ${gpu}`),
    make("div", { className: "charts" }, sweeps.filter((sweep) => sweep.gpu === gpu).map((sweep) => drawn(sweep, sweepChart))),
    make("div", { className: "charts" }, runs.filter((run) => run.gpu === gpu).map((run) => drawn(run, benchmark)))));
}

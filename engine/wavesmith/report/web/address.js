// All that the page shows follows from its address, so a copy of it, a reload and Back all work.
const VIEWS = { gates: "Gates", vgprs: "Registers", lds_bytes: "LDS", waves: "Occupancy", efficiency: "MFMA" };
const SHOWS = { all: "All", failed: "Failed", changed: "Changed" };
const TABS = { ir: "IR", llvm: "LLVM text", asm: "Assembly", cycles: "Cycles", spec: "Spec" };
const DEFAULTS = { filter: "", show: "all", view: "gates", cell: "", tab: "ir" };
const CHOICES = { show: SHOWS, view: VIEWS, tab: TABS };

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(Object.entries(DEFAULTS).map(([key, fallback]) => {
    const value = given.get(key) ?? fallback;
    return [key, key in CHOICES && !Object.hasOwn(CHOICES[key], value) ? fallback : value];
  }));
}

// A run of keystrokes in the filter is one step of the history, and so are a cell's tabs.
function go(changes) {
  const next = Object.entries({ ...readAddress(), ...changes }).filter(([key, value]) => value !== DEFAULTS[key]);
  const hash = `#${new URLSearchParams(next)}`.replace(/%(2F|3A|2C)/g, decodeURIComponent);
  if (hash !== (location.hash || "#")) {
    const step = Object.keys(changes).join();
    const continues = step === "tab" || (step === "filter" && history.state === step);
    history[continues ? "replaceState" : "pushState"](step, "", hash);
  }
  update();
}

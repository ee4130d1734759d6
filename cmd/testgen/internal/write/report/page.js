"use strict";

// Whatever a sheet says reaches the page through el, and so as a text node.
function el(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

const byId = (id) => document.getElementById(id);
const number = (n) => n.toLocaleString("en");
const place = (s) => s.file + (s.sheet ? `:${s.sheet}!${s.cell}` : s.cell ? `:${s.cell}` : "");

const report = JSON.parse(byId("data").textContent);
const { totals, readings } = report;
const stepsPerPage = 400;

const marks = [
  { key: "unconverted", label: "Not converted", count: totals.unconverted, has: (r) => r.unconverted },
  { key: "warning", label: "Warning", count: totals.warnings, has: (r) => r.warnings },
  { key: "review", label: "REVIEW", count: totals.review, has: (r) => r.review },
  { key: "inserted", label: "Inserted", count: totals.inserted, has: (r) => r.inserted },
];
const filters = [
  { key: "all", label: "All steps", count: totals.steps, has: () => true },
  { key: "attention", label: "Needs attention", count: totals.attention, has: (r) => r.attention },
  ...marks,
];

// folded draws its content when it is first opened.
function folded(summary, draw) {
  const details = el("details", "", summary);
  details.addEventListener("toggle", () => details.append(draw()), { once: true });
  return details;
}

// finder is a button that shows the steps or cases that hold a text.
function finder(label, query) {
  const button = el("button", "link", label);
  button.addEventListener("click", () => {
    byId("search").value = query;
    applyFilter();
  });
  return button;
}

function drawTable(title, headings, items, cells) {
  const row = (tag, values) => el("tr", "", values.map((v) => el(tag, "", v)));
  const details = folded(el("summary", "", `${title} (${number(items.length)})`), () =>
    el("div", "table", el("table", "", row("th", headings), items.map((item) => row("td", cells(item))))));
  if (items.length) byId("asides").append(details);
  return details;
}

function drawMissing() {
  const cells = (g) => [number(g.completes), number(g.cases), finder(g.text, g.cause === "step" ? g.steps[0] : g.subject ?? g.text), place(g.source)];
  drawTable("What is missing", ["Completes", "In cases", "Cause", "First at"], report.missing, cells).open = true;
}

function drawRequirements() {
  const cells = (r) => [
    finder(r.id, r.id),
    el("span", `note ${r.runnable < r.cases.length ? "unconverted" : ""}`, `${number(r.runnable)} of ${number(r.cases.length)}`),
    r.cases.join(", "),
  ];
  drawTable("Requirements", ["Requirement", "Can run", "Cases"], report.requirements, cells);
}

function drawSummary() {
  document.title = `${report.sheets.join(", ")} · testgen report`;
  byId("subject").append(`${report.sheets.join(", ")} → ${report.targets.join(", ")}`);
  const tile = (label, value, tone) => el("div", tone, el("dt", "", label), el("dd", "", value));
  const share = totals.steps ? `${Math.floor((1000 * totals.converted) / totals.steps) / 10}%` : "–";
  byId("totals").append(
    tile("Cases that can run", `${number(totals.runnable)} of ${number(totals.cases)}`, totals.runnable === totals.cases ? "good" : ""),
    tile("Steps", number(totals.steps)),
    tile("Converted", share, totals.unconverted ? "" : "good"),
    ...marks.map((m) => tile(m.label, number(m.count), m.count ? m.key : "")),
  );
  drawMissing();
  drawRequirements();
  const aside = (label, items, line) => {
    if (!items.length) return;
    const row = (item) => el("li", item.lost ? "unconverted" : "", el("span", "muted", place(item.source)), ` — ${line(item)}`);
    const details = folded(el("summary", "", `${label} (${number(items.length)})`), () => el("ul", "", items.map(row)));
    details.open = items.some((item) => item.lost);
    byId("asides").append(details);
  };
  aside("Notices about the sheets", report.notices, (n) => n.text);
  aside("Skipped cases", report.skipped, (c) => `${c.id}: ${c.reason}`);
}

function drawStep(step, c) {
  const r = readings[step.reading];
  const own = marks.filter((m) => m.has(r));
  const note = (label, text, tone = "") => text && el("p", `note ${tone}`, el("b", "", `${label}: `), text);
  const code = ({ target, text, refused }) =>
    (text || refused) && el("div", "code", el("span", "muted small", target), text ? el("pre", "", text) : note("Refused", refused, "unconverted"));
  const sheet = place({ ...c.source, cell: "?" }).slice(0, -1);
  return el("div", `step ${own[0]?.key ?? ""}`,
    el("div", "muted small",
      el("p", "", el("b", "", step.cell.startsWith(sheet) ? step.cell.slice(sheet.length) : step.cell), ` · ${r.section}`),
      el("p", "", `#${step.step_id}`, step.via && ` via ${step.via}`)),
    el("div", "",
      el("p", "text", r.text),
      own.map((m) => el("span", `mark ${m.key}`, m.label)),
      note("Reason", r.reason, "unconverted"),
      note(r.phrase ? `Candidates for “${r.phrase}”` : "Candidates", r.candidates?.join(", ")),
      (r.warnings ?? []).map((w) => note("Warning", w, "warning")),
      (r.matches ?? []).map((m) => note("Match", `${m.phrase} → ${m.signal} (${m.how})`)),
      (r.assumptions ?? []).map((a) => note("Assumed", a)),
      (r.chosen ?? []).map((c) => note("Chosen", c))),
    el("div", "",
      r.code.map(code),
      folded(el("summary", "muted small", `IR · ${r.ir.type} ${r.ir.verb ?? ""}`), () => el("pre", "", JSON.stringify(r.ir, null, 2)))));
}

function drawCase({ c, steps }) {
  return el("article", "",
    el("header", "",
      el("h2", "", c.id, c.variant && ` [${c.variant}]`), !c.runnable && el("span", "mark unconverted", "Cannot run"),
      el("span", "", c.title), el("span", "muted small", c.requirement), el("span", "muted small", place(c.source))),
    steps.map((step) => drawStep(step, c)));
}

// paginate returns the cases that have a step to show, in pages of whole cases.
function paginate(filter, query) {
  const says = (...texts) => !query || texts.flat().some((t) => t?.toLowerCase().includes(query));
  const found = readings.map((r) =>
    says(r.text, r.reason, r.warnings, r.assumptions, r.chosen, r.candidates, r.matches?.map((m) => m.signal), r.code.map((c) => c.text ?? c.refused)));
  const pages = [];
  let room = 0;
  for (const c of report.cases) {
    const named = says(c.id, c.variant, c.title, c.requirement);
    const steps = c.steps.filter((s) => filter.has(readings[s.reading]) && (named || found[s.reading] || says(s.cell)));
    if (!steps.length) continue;
    if (room <= 0) {
      pages.push([]);
      room = stepsPerPage;
    }
    pages.at(-1).push({ c, steps });
    room -= steps.length;
  }
  return pages;
}

let pages = [];
let page = 0;

function turnTo(n) {
  page = n;
  const count = (some) => some.reduce((sum, p) => sum + p.length, 0);
  const before = count(pages.slice(0, page));
  const cases = pages[page] ?? [];
  byId("cases").replaceChildren(...(cases.length ? cases.map(drawCase) : [el("p", "empty muted", "No step matches.")]));
  byId("shown").textContent = cases.length ? `Cases ${number(before + 1)}–${number(before + cases.length)} of ${number(count(pages))}` : "";
  byId("previous").disabled = page === 0;
  byId("next").disabled = page + 1 >= pages.length;
  byId("previous").hidden = byId("next").hidden = pages.length < 2;
  scrollTo(0, Math.min(scrollY, byId("asides").getBoundingClientRect().bottom + scrollY));
}

// The filter is the address's fragment, so that a link can name it.
function applyFilter() {
  const chosen = filters.find((f) => `#${f.key}` === location.hash) ?? filters[0];
  for (const f of filters) f.button.setAttribute("aria-pressed", f === chosen);
  pages = paginate(chosen, byId("search").value.trim().normalize().toLowerCase());
  turnTo(0);
}

for (const f of filters) {
  f.button = el("button", "", `${f.label} ${number(f.count)}`);
  f.button.addEventListener("click", () => (location.hash = f.key));
  byId("filters").append(f.button);
}
addEventListener("hashchange", applyFilter);
byId("search").addEventListener("input", applyFilter);
byId("previous").addEventListener("click", () => turnTo(page - 1));
byId("next").addEventListener("click", () => turnTo(page + 1));
drawSummary();
applyFilter();

/* global document, window */
const ROWS_PER_CLICK = 100;
const ROWS_IN_PRINT = 100;

document.addEventListener('DOMContentLoaded', () => {
  const data = document.getElementById('rows');
  if (data) listFindings(JSON.parse(data.textContent), document.querySelector('.filters'));
});

function listFindings(data, form) {
  const status = document.getElementById('matches');
  const groups = [...document.querySelectorAll('.rule')].map((element, index) => ({
    element,
    openAtFirst: element.open,
    heading: element.querySelector('summary h3').textContent.toLowerCase(),
    rows: data.rows[index],
    matches: data.rows[index],
    limit: data.firstRows,
  }));
  const searchable = searchTexts(data);
  const total = groups.reduce((sum, { rows }) => sum + rows.length, 0);

  function applyFilters() {
    const words = form.elements.text.value.toLowerCase().split(/\s+/).filter(Boolean);
    const chosen = data.facets
      .map((facet, column) => ({ column, value: form.elements[facet]?.value }))
      .filter(({ value }) => value);
    const terms = [...chosen.map(({ value }) => value), ...words];
    for (const group of groups) {
      const needed = words.filter((word) => !group.heading.includes(word));
      group.matches = group.rows.filter(
        (row) =>
          chosen.every(({ column, value }) => data.texts[row[column]] === value) &&
          needed.every((word) => searchable(row).some((text) => text.includes(word))),
      );
      group.limit = data.firstRows;
      group.element.open = terms.length > 0 || group.openAtFirst;
      drawRows(group, data);
    }
    const found = groups.reduce((sum, { matches }) => sum + matches.length, 0);
    const all = `${figure(total)} ${total === 1 ? 'finding' : 'findings'}`;
    status.textContent = terms.length ? `${figure(found)} of ${all}: ${terms.join(', ')}` : all;
  }

  function setFilters(values) {
    form.elements.text.value = '';
    for (const select of form.querySelectorAll('select')) select.value = values[select.name] ?? '';
    applyFilters();
  }

  form.addEventListener('input', applyFilters);
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('reset', () => setFilters({}));
  document.addEventListener('click', (event) => {
    const source = event.target.closest('[data-filter]');
    if (!source) return;
    event.preventDefault();
    setFilters(source.dataset);
    // A step in the history, so that Back returns to where the reader was.
    window.location.hash = 'findings';
    document.getElementById('findings').scrollIntoView();
    status.focus({ preventScroll: true });
  });
  for (const group of groups) {
    group.element.querySelector('.more button').addEventListener('click', () => {
      const firstNew = group.limit;
      group.limit += ROWS_PER_CLICK;
      drawRows(group, data);
      const row = group.element.querySelector('.rows').children[firstNew];
      row.tabIndex = -1;
      row.focus();
    });
  }
  window.addEventListener('beforeprint', () => {
    for (const group of groups) drawRows(group, data, Math.max(group.limit, ROWS_IN_PRINT));
  });
  window.addEventListener('afterprint', () => groups.forEach((group) => drawRows(group, data)));
  // A reload or a return to the page may bring back what was typed.
  window.addEventListener('pageshow', applyFilters);
}

function drawRows({ element, matches, limit }, { texts, facets }, count = limit) {
  element.hidden = matches.length === 0;
  const cellsOf = (row) => row.slice(facets.length).map((index) => texts[index]);
  // The cells are markup that was escaped when the page was written.
  element.querySelector('.rows').innerHTML = matches
    .slice(0, count)
    .map((row) => `<li>${cellsOf(row).join('')}</li>`)
    .join('');
  const more = element.querySelector('.more');
  more.hidden = matches.length <= count;
  more.firstElementChild.textContent = `${figure(count)} of ${figure(matches.length)} shown`;
}

/** Gives a row's facets and cells as lower-case text, working each out on first use. */
function searchTexts({ texts, facets }) {
  const entities = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };
  const textOf = (markup) =>
    markup.replace(/<[^>]*>/g, '').replace(/&\w+;/g, (entity) => entities[entity]);
  const known = new Array(texts.length);
  return (row) =>
    row.map((index, column) => {
      known[index] ??= (column < facets.length ? texts[index] : textOf(texts[index])).toLowerCase();
      return known[index];
    });
}

function figure(value) {
  return value.toLocaleString('en');
}

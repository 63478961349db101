// Where the reader was on a page, so that Back returns there.

interface Place {
  top: number;
  height: number;
  tables: number[];
}

const tables = (): Element[] => [...document.querySelectorAll("main .scroll")];

export function keepPlaces(): void {
  history.scrollRestoration = "manual";
  const keep = (): void => {
    const place: Place = {
      top: scrollY,
      height: document.querySelector("main")?.offsetHeight ?? 0,
      tables: tables().map((table) => table.scrollTop),
    };
    history.replaceState(place, "");
  };
  // Any of these may lead to another view.
  for (const type of ["click", "submit", "change"]) addEventListener(type, keep, true);
}

export function restorePlace(main: HTMLElement): void {
  const place: Place | null = history.state;
  main.style.minHeight = place ? `${place.height}px` : ""; // Some parts arrive later.
  for (const [i, table] of tables().entries()) table.scrollTop = place?.tables[i] ?? 0;
  scrollTo(0, place?.top ?? 0);
}

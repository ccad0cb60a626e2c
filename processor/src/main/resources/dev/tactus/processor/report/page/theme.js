const THEME_KEY = "tactus-theme";

export function restoreTheme() {
  withStorage((storage) => {
    document.documentElement.dataset.theme = storage.getItem(THEME_KEY) ?? "";
  });
}

export function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  withStorage((storage) => storage.setItem(THEME_KEY, dataset.theme));
}

function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // A browser may deny a file its storage. The theme then lasts until the page is closed.
  }
}

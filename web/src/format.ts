// Numbers, names and colours as the pages show them.

export const count = (value: number): string => value.toLocaleString("en");
export const percent = (share: number): string => `${(100 * share).toFixed(share < 0.0995 ? 1 : 0)}%`;
export const significant = (value: number): string => (value < 0.001 ? value.toExponential(0) : value.toPrecision(2));
export const shortened = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

/** Okabe and Ito's colours, which readers with any common colour blindness can tell apart. */
export const colour = {
  blue: "#0072b2",
  orange: "#e69f00",
  green: "#009e73",
  vermilion: "#d55e00",
  sky: "#56b4e9",
  purple: "#cc79a7",
  grey: "#7b858f",
  ink: "#1b1f24",
};

// Numbers, names and colours as the pages show them.

export const count = (value: number): string => value.toLocaleString("en");
export const percent = (share: number): string => `${(100 * share).toFixed(share < 0.0995 ? 1 : 0)}%`;
export const significant = (value: number): string =>
  value === 0 ? "< 1e-300" : value < 0.001 ? value.toExponential(0) : value.toPrecision(2);
/** Keeps both ends, since names that are alike often differ only at the last. */
export const shortened = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, Math.ceil(length / 2) - 1)}…${text.slice(-Math.floor(length / 2))}` : text;

export const few = (names: string[], shown: number): string =>
  names.slice(0, shown).join(", ") + (names.length > shown ? `, and ${names.length - shown} more` : "");

export const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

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

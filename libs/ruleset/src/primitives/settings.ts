export interface Range {
  min: number;
  max: number;
}

/**
 * What a setting accepts, its default, and a sentence for the designer. A stored ruleset that lacks it plays by `before`,
 * which is the default unless that changed how games play.
 */
export type Setting = { help: string; before?: SettingValue } & (
  | ({ type: 'number'; default: number } & Range)
  | ({ type: 'range'; default: Range } & Range)
  /** One number for each player count, from the game's lowest. */
  | ({ type: 'perPlayerCount'; default: readonly number[] } & Range)
  | { type: 'switch'; default: boolean }
  | { type: 'choice'; default: string; choices: readonly string[] }
);

type ValueOf<S extends Setting> = S extends { choices: readonly (infer Choice)[] }
  ? Choice
  : { number: number; range: Range; perPlayerCount: number[]; switch: boolean; choice: never }[S['type']];

export type SettingsOf<Table extends Record<string, Setting>> = {
  -readonly [Name in keyof Table]: ValueOf<Table[Name]>;
};

export type SettingValue = number | Range | number[] | boolean | string;

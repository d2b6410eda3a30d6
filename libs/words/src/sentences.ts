/** A sentence for each type of event, given the name of its player, which is empty if it has none. */
export type Sentences<Event extends { type: string }> = {
  [Type in Event['type']]: (who: string, event: Extract<Event, { type: Type }>) => string;
};

/** A name for each type of action. */
export type Labels<Choice extends { type: string }> = {
  [Type in Choice['type']]: (choice: Extract<Choice, { type: Type }>) => string;
};

export const en = {
  unreachable: (url: string) =>
    `${url} could not be fetched. Check the address, and that its site allows this one (CORS).`,
  tooLarge: (url: string, megabytes: number) => `${url} is too large: the limit is ${megabytes} MB.`,
  badEncoding: (url: string, encoding: string) => `${url} is not valid ${encoding}. Save the file as UTF-8.`,
  badJson: (url: string) => `${url} is not a compiled game: it is not JSON, or it is cut short.`,
  setOnCompiled: (url: string) => `${url} is compiled, and set needs a rule file or a shipped game.`,
  notFound: (url: string, status: number) => `There is no file at ${url} (status ${status}).`,
};

export const en = {
  unreachable: (url: string) =>
    `${url} could not be fetched. Check the address, and that its site allows this one (CORS).`,
  tooLarge: (url: string, megabytes: number) => `${url} is too large: the limit is ${megabytes} MB.`,
  badEncoding: (url: string, encoding: string) => `${url} is not valid ${encoding}. Save the file as UTF-8.`,
  notFound: (url: string, status: number) => `There is no file at ${url} (status ${status}).`,
};

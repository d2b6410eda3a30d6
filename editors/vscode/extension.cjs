const { LanguageClient } = require('vscode-languageclient/node');

// Through a shell, since on Windows the command is a script.
const server = { command: 'roadbook', args: ['lsp'], options: { shell: true } };
const client = new LanguageClient('Roadbook', server, { documentSelector: [{ language: 'roadbook' }] });

exports.activate = () => client.start();
exports.deactivate = () => client.stop();

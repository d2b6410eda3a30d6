const { exec } = require('node:child_process');
const { promisify } = require('node:util');
const { window } = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

// Through a shell, since on Windows the command is a script.
const server = { command: 'roadbook', args: ['lsp'], options: { shell: true } };
const client = new LanguageClient('Roadbook', server, { documentSelector: [{ language: 'roadbook' }] });

exports.activate = async () => {
  // A shell starts even if the command is missing, and the client would report only a broken pipe.
  try {
    await promisify(exec)(`${server.command} --version`);
  } catch (error) {
    const advice = 'Roadbook needs the roadbook command on the PATH. Install it, and restart VS Code.';
    return void window.showErrorMessage(`${advice} ${error.message}`);
  }
  await client.start();
};
exports.deactivate = () => (client.isRunning() ? client.stop() : undefined);

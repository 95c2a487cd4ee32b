// Starts `arcsmith lsp`, which does all the work.
import * as vscode from "vscode";
import { LanguageClient, type LanguageClientOptions } from "vscode-languageclient/node";

let client: LanguageClient | undefined;
// Starts and stops take turns, so that there is never a second server.
let restarts = Promise.resolve();

function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("arcsmith");
}

async function offerSetting(program: string): Promise<void> {
  const button = "Set the path";
  const message = `The program '${program}' could not be started.`;
  if ((await vscode.window.showErrorMessage(message, button)) === button) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "arcsmith.path");
  }
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.dispose();
  client = undefined;
}

async function start(watcher: vscode.FileSystemWatcher): Promise<void> {
  const program = settings().get("path", "arcsmith");
  const options: LanguageClientOptions = {
    documentSelector: ["crossfire", "crossfire-dialog", "python"].map((language) => ({
      scheme: "file",
      language,
    })),
    initializationOptions: { inlinePictures: true, assumesUtf8: true, difficulty: settings().get("difficulty") },
    synchronize: { fileEvents: watcher },
  };
  client = new LanguageClient("arcsmith", { command: program, args: ["lsp"] }, options);
  try {
    await client.start();
  } catch {
    void offerSetting(program);
  }
}

export function activate(context: vscode.ExtensionContext): Promise<void> {
  const watcher = vscode.workspace.createFileSystemWatcher("**");
  // A server that does not stop in time is killed, and the next can start all the same.
  const restart = () => (restarts = restarts.then(deactivate).catch(console.error).then(() => start(watcher)));
  context.subscriptions.push(
    watcher,
    vscode.commands.registerCommand("arcsmith.restart", restart),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("arcsmith")) await restart();
    }),
  );
  return restart();
}

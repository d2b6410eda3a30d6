/* The extension for VS Code. A .vsix is a ZIP with two files of XML, and Microsoft's packager needs Node 22. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { bundle } from './bundle';

const [source, dir] = ['editors/vscode', 'dist/editors'];
const { name, version, publisher, displayName, description, main, engines } = JSON.parse(
  readFileSync(`${source}/package.json`, 'utf8'),
);

const manifest = `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${name}" Version="${version}" Publisher="${publisher}"/>
    <DisplayName>${displayName}</DisplayName>
    <Description>${description}</Description>
    <Properties><Property Id="Microsoft.VisualStudio.Code.Engine" Value="${engines.vscode}"/></Properties>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets><Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/></Assets>
</PackageManifest>`;

const contentTypes = `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".cjs" ContentType="text/javascript"/>
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".txt" ContentType="text/plain"/>
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>`;

const filesIn = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((file) => [`extension/${file}`, readFileSync(`${folder}/${file}`)]));

await bundle(dir, {
  platform: 'node',
  input: `${source}/${main}`,
  external: ['vscode'],
  output: { format: 'cjs', entryFileNames: main, minify: true },
});
const vsix = zipSync({
  'extension.vsixmanifest': Buffer.from(manifest),
  '[Content_Types].xml': Buffer.from(contentTypes),
  ...filesIn(source),
  ...filesIn(dir),
});
rmSync(`${dir}/${main}`);
writeFileSync(`${dir}/${name}.vsix`, vsix);

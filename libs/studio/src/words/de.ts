import type { en } from './en';

export const de: typeof en = {
  studio: 'Roadbook-Studio',
  myVariant: (base) => `Mein ${base}`,
  welcome: [
    ['Ändere etwas.', 'Drücke auf Hinzufügen, zieh eine Stadt oder bearbeite den Text. Das Spiel folgt sofort.'],
    ['Teste es.', 'Bots spielen tausend Partien und sagen, was unfair oder langweilig ist.'],
    ['Bring es auf den Tisch.', 'Spiele es hier, lade Freunde ein oder drucke es aus.'],
  ],
  gotIt: 'Verstanden',
  close: 'Schließen',
  backToStudio: 'Zurück zum Studio',

  actions: { play: 'Spielen', playtest: 'Testen', room: 'Online-Raum', print: 'Drucken', embed: 'Einbetten' },
  open: 'Datei öffnen',
  download: 'Herunterladen',
  share: 'Teilen',
  views: 'Ansichten',
  tabs: { text: 'Text', board: 'Plan', cards: 'Karten', rules: 'Regeln', playtest: 'Bericht' },
  players: 'Spieler',
  bots: 'Bots',
  against: 'Gegen',
  with: 'Mit',
  levels: {
    random: 'Leicht (random)',
    greedy: 'Normal (greedy)',
    search: 'Schwer (search)',
    human: 'Menschen an diesem Gerät',
  },

  saving: {
    browser: {
      untouched: 'Änderungen bleiben in diesem Browser',
      saved: 'Nur in diesem Browser. Sicherer ist Herunterladen.',
      unsaved: 'Noch nicht gespeichert',
      failing: 'Dieser Browser kann nichts speichern. Lade deine Arbeit herunter.',
    },
    disk: {
      untouched: '',
      saved: 'In der Datei gespeichert',
      unsaved: 'Noch nicht gespeichert',
      failing:
        'Speichern geht nicht. Läuft „roadbook dev“, und ist die Datei beschreibbar? „Herunterladen“ sichert deinen Text.',
    },
  },
  clash: {
    browser: (file) => `${file} wurde in einem anderen Tab geändert, während du hier daran gearbeitet hast.`,
    disk: (file) =>
      `${file} wurde anderswo geändert, während du hier daran gearbeitet hast. Nichts wurde überschrieben.`,
    theirs: 'Jene Fassung nehmen',
    mine: 'Meine behalten',
  },
  noDev: 'Dieser Link passt zu keinem laufenden „roadbook dev“. Öffne den Link, den es zuletzt ausgegeben hat.',
  badLink: 'Der Link ist abgeschnitten oder beschädigt. Bitte noch einmal darum, oder um die Datei.',
  noSuchGame: 'Dieses Spiel liegt nicht in diesem Browser. Zum Weitergeben dient „Teilen“.',
  tooLarge: (file, megabytes) => `${file} ist zu groß: Die Grenze liegt bei ${megabytes} MB.`,
  newer: 'Eine neuere Version hat dieses Spiel angelegt. Es bleibt, wie es ist. Aktualisiere Roadbook.',
  badArchive: (file) => `${file} ist beschädigt oder enthält keine Regeldatei.`,
  gone: (file) =>
    `${file} fehlt oder gehört nicht mehr zum Spiel. Änderungen werden gespeichert, sobald die Datei zurück ist.`,

  files: 'Dateien',
  textOf: (file) => `Der Text von ${file}`,
  readOnly: 'Diese Datei lässt sich hier nur lesen. Ändere das Spiel in deiner eigenen.',
  backToMine: 'Zurück zu meiner Datei',
  add: 'Hinzufügen',
  additions: {
    setting: 'Eine andere Einstellung',
    city: 'Eine Stadt',
    road: 'Eine Straße',
    contract: 'Einen Auftrag',
    event: 'Eine Ereigniskarte',
    tile: 'Ein Plättchen',
    obstacle: 'Ein Hindernis',
    rule: 'Eine Hausregel',
  },
  placeholders: { city: 'Neustadt', road: 'Neue Straße', event: 'Glückstag', tile: 'Neues Plättchen', rule: 'Bonus' },
  tidy: 'Aufräumen',
  undo: 'Rückgängig',
  fix: 'Beheben',
  problems: (errors, warnings) =>
    errors + warnings
      ? `${errors} Fehler, ${warnings} ${warnings === 1 ? 'Warnung' : 'Warnungen'}`
      : 'Alles in Ordnung. Bereit zum Spielen.',
  problemAt: (severity, line, file) =>
    `${severity === 'error' ? 'Zeile' : 'Warnung zu Zeile'} ${line}${file ? ` von ${file}` : ''}:`,
  mendFirst: 'Der Text hat einen Fehler. Behebe zuerst den.',
  phrases: {
    Find: 'Suchen',
    Replace: 'Ersetzen',
    next: 'weiter',
    previous: 'zurück',
    all: 'alle',
    'match case': 'Groß/klein beachten',
    regexp: 'Muster',
    'by word': 'ganze Wörter',
    replace: 'ersetzen',
    'replace all': 'alle ersetzen',
    close: 'schließen',
    'current match': 'aktueller Treffer',
    'on line': 'in Zeile',
    'Go to line': 'Gehe zu Zeile',
    go: 'los',
    Completions: 'Vorschläge',
    Diagnostics: 'Probleme',
    'No diagnostics': 'Keine Probleme',
    'Selection deleted': 'Auswahl gelöscht',
  },

  decks: { contracts: 'Aufträge', events: 'Ereignisse', trailers: 'Anhänger', tiles: 'Plättchen' },
  moreCards: (count) => `und ${count} weitere`,
  mapHint: 'Zieh eine Stadt, um sie zu versetzen. Ein Klick führt zur Zeile.',
  tableHint: 'Ein Klick auf Tisch, Hindernis oder Plättchen führt zur Zeile.',
  lastGood: 'Zu sehen ist die letzte Fassung ohne Fehler',
  noBoardYet: 'Der Spielplan erscheint, sobald der Text keine Fehler hat.',

  playtest: {
    invitation:
      'Lass Bots dein Spiel spielen. Sie zeigen dir, ob die Plätze fair sind, wie lange es dauert und welche Karten herausstechen.',
    games: 'Partien',
    against: 'Vergleichen mit',
    rivals: { nothing: 'Nichts', base: 'Dem Grundspiel', last: 'Dem letzten Test' },
    before: 'Vorher',
    now: 'Jetzt',
    run: 'Starten',
    cancel: 'Abbrechen',
    download: 'Bericht speichern',
    progress: (done, total) => `${done} von ${total} Partien gespielt`,
    ready: 'Der Bericht ist fertig.',
    stale: 'Das Spiel hat sich seit diesem Bericht geändert. Starte noch einmal, um die Wirkung zu sehen.',
    failed: (reason) => `Der Test wurde unterbrochen: ${reason}`,
  },

  printing: {
    about: 'Ein PDF mit Spielplan, Karten und Regeln in Originalgröße, mit Schnittmarken.',
    papers: { a4: 'PDF für A4', letter: 'PDF für US Letter' },
    what: 'Umfang',
    parts: { all: 'Alles', changes: 'Nur meine Änderungen', since: 'Nur Änderungen seit einer früheren Datei' },
    earlier: 'Das PDF oder die Regeldatei vom letzten Druck',
    needsFile: 'Wähle zuerst das frühere PDF oder die frühere Regeldatei.',
    stamp: 'Name dieser Fassung auf jeder Karte',
    lowInk: 'Tinte sparen',
    backs: 'Mit Rückseiten',
    virtual: 'Für einen virtuellen Tisch',
    aboutPictures: 'Ein ZIP mit dem Spielplan, allen Karten und Teilen und jedem Stapel als Bögen mit Rückseite.',
    pictures: (format) => `Bilder als ${format}`,
    drawing: (number, all) => `Bild ${number} von ${all} wird gezeichnet …`,
    drawn: (count) =>
      `Dein ZIP hat ${count} Bilder. In roadbook.txt stehen die Zahlen, nach denen ein virtueller Tisch fragt.`,
    busy: 'Die Seiten werden gesetzt …',
    done: (pages) =>
      `Dein PDF hat ${pages} ${pages === 1 ? 'Seite' : 'Seiten'}. Drucke es mit 100 %, nicht „an Seite anpassen“.`,
    failed: (reason) => `Die Datei ließ sich nicht erstellen: ${reason}`,
  },

  embedding: {
    about:
      'Stell dieses Spiel auf deine eigene Website. Jeder Webspace für einfache Dateien genügt, und die Bots denken im Browser.',
    download: 'ZIP herunterladen',
    steps: (folder) => [
      `Entpacke das ZIP und lade den Ordner „${folder}“ hoch. Seine index.html ist eine Seite nur mit dem Spiel.`,
      'Soll das Spiel auf einer eigenen Seite stehen, leg den Ordner neben sie und füge dort diese zwei Zeilen ein:',
    ],
    lines: 'Die zwei Zeilen',
    copy: 'Die zwei Zeilen kopieren',
    selected: 'Die Zeilen sind markiert. Kopiere sie mit deinem Browser.',
    busy: 'Die Dateien werden gepackt …',
    done: (file) => `${file} enthält das Spiel, wie es jetzt ist. Nach einer Änderung lade es neu herunter und hoch.`,
    offline: 'Die Dateien ließen sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal.',
    loading: 'Das Spiel lädt. Es braucht einen Webserver: Von der Festplatte geöffnet startet es nicht.',
  },

  sharing: {
    about: 'Das ganze Spiel steckt in diesem Link. Wer ihn öffnet, bekommt eine eigene Kopie zum Spielen und Ändern.',
    link: 'Link zu diesem Spiel',
    copy: 'Link kopieren',
    copied: 'Kopiert.',
    selected: 'Der Link ist markiert. Kopiere ihn mit deinem Browser.',
    local: 'Diese Adresse gilt nur auf diesem Rechner. Für andere lade die Datei herunter und schicke sie.',
    long: 'Der Link ist lang, und manche Mail- und Chatprogramme kürzen ihn. Die Datei ist sicherer.',
  },

  games: {
    title: 'Meine Spiele',
    kept: 'In diesem Browser',
    keptHere:
      'Wer die Browserdaten löscht, löscht auch sie, und Safari tut es nach sieben Tagen ohne Besuch. Lade herunter, was dir wichtig ist.',
    newer: 'Einige Spiele hier stammen aus einer neueren Version. Aktualisiere Roadbook, um sie zu öffnen.',
    remove: (title) => `${title} löschen`,
    sure: (title) => `„${title}“ aus diesem Browser löschen? Das lässt sich nicht rückgängig machen.`,
    begin: 'Ein neues beginnen',
    aboutVariants: 'Eine Variante nennt nur, was du änderst. Eine Kopie gibt dir den ganzen Text.',
    variant: 'Variante anlegen',
    copy: 'Ganz kopieren',
    own: 'Eigenes mitbringen',
    aboutFiles:
      'Regeldateien, eine Tabelle mit Straßen, Orten oder Aufträgen (CSV, TSV) oder ein Graph (GraphML, DOT). Du kannst sie auch auf die Seite ziehen.',
  },

  importing: {
    title: (files) => `${files} einlesen`,
    adjust: 'Anders lesen',
    lists: 'Inhalt (--as)',
    kinds: { guess: 'Erraten', board: 'Straßen', contracts: 'Aufträge', places: 'Orte' },
    scale: 'Länge eines Schritts (--scale)',
    decimal: 'Dezimalzeichen (--decimal)',
    marks: { guess: 'Erraten', point: '1.5', comma: '1,5' },
    columns: 'Spalten (--columns)',
    asGame: 'Ein neues Spiel daraus machen',
    addHere: 'Zu diesem Spiel hinzufügen',
  },
};

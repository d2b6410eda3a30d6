import { courseOf, type HaulageRuleset, type RaceRuleset, type Ruleset } from '@roadbook/ruleset';
import type { en } from './en';
import type { Outline, Rulebook } from './facts';

const setUpRules = 'Dann folgen alle der Reihe nach den Hausregeln für den Spielbeginn.';

const ownRules = ({ has }: Pick<Rulebook<Ruleset>, 'has'>): Outline[number] => [
  'Zu den eigenen Regeln dieses Spiels',
  has.ownRules &&
    'Die folgenden Kapitel gehen den bisherigen vor. Gelten mehrere Regeln im selben Moment, folgt ihnen in der gedruckten Reihenfolge, danach denen auf euren Karten. Was eine Regel oder Karte bewirkt, löst keine weitere Regel aus.',
  has.ownRules &&
    'In einer Runde sind alle einmal am Zug. Wer beginnt, hat Platz 1, die nächste Person Platz 2 und so fort.',
  has.decks &&
    'Mischt vor dem Spiel jeden eigenen Stapel und legt seine Auslage aus, falls er eine hat. Seine Karten werden nur gezogen, wenn eine Regel es sagt, und auf jeder steht oben, wann sie wirkt.',
  has.counters &&
    'Führt jeden Zähler auf seiner Leiste, auf seinem Blatt oder mit seinen Chips. Er verlässt nie seinen Bereich.',
  has.claims && 'Markiere einen Ort, den du in Besitz nimmst, mit einer deiner Flaggen.',
];

function haulage(game: Rulebook<HaulageRuleset>): Outline {
  const { settings, has, setting } = game;
  const { auctions, road_works, dice, trucks_per_space } = settings;
  const markers = [has.roadWorks && 'die Baustelle', has.jams && 'einen Stau'].filter(Boolean).join(' oder ');
  const deeds = [
    'einmal fahren',
    'laden',
    'entladen',
    has.trailers && 'Anhänger kaufen oder verkaufen',
    (has.eventCards || has.decks) && 'behaltene Karten spielen',
    has.actions && 'Aktionen nutzen',
  ];
  return [
    [
      'Das Spiel',
      [
        'Du fährst einen Lkw und bringst Waren von Stadt zu Stadt. Ein Auftrag sagt, wo du wie viele Waren abholst, wohin sie sollen und was das einbringt.',
        setting('players'),
        settings.teams > 0 && setting('teams'),
      ],
    ],
    [
      'Vorbereitung',
      ['Alle nehmen einen Lkw und seine Karte.', setting('starting_money'), 'Alles Geld wird im Kassenbuch geführt.'],
      ['Mischt die Aufträge.', setting('private_contracts'), setting('open_hands')],
      [
        setting('public_contracts'),
        'Zählt ihn verdeckt ab und deckt seine obersten Karten in einer Reihe auf: Das ist die Auslage.',
        setting('display'),
        'Legt die übrigen Aufträge verdeckt beiseite. Lässt eine Karte oder Regel einen Auftrag ziehen, kommt er von dort.',
      ],
      [has.eventCards && 'Mischt die Ereigniskarten.', has.trailers && 'Legt die Anhänger offen aus.'],
      ['Lost aus, wer beginnt. Im Uhrzeigersinn stellen alle ihren Lkw auf den Spielplan.', setting('start_on')],
      has.setUpRules && setUpRules,
    ],
    [
      'Wenn du dran bist',
      [setting('dice'), setting('die_sides'), setting('wild_high_die')],
      `Dann darfst du in beliebiger Reihenfolge: ${deeds.filter(Boolean).join(', ')}. Danach ist die Person links von dir dran.`,
    ],
    [
      'Fahren',
      [
        `Ziehe so viele Felder, wie ${dice > 1 ? 'dein' : 'der'} Würfel zeigt. Eine Stadt oder Kreuzung ist ein Feld. Du darfst nicht wenden und nicht dort enden, wo du begonnen hast.`,
        has.oneWay && 'Wo Pfeile sind, geht es nur in ihre Richtung.',
        setting('moving'),
      ],
      ['Du darfst überholen.', setting('trucks_per_space'), !!markers && `Niemand fährt in oder durch ${markers}.`],
      [
        'Ein Halt, der den ganzen Würfel verbraucht, ist genau.',
        `In einer Stadt bringt er ${auctions ? 'eine Versteigerung' : 'einen neuen Auftrag'}${has.eventSpaces ? ', auf einem Dreieck eine Ereigniskarte' : ''}.`,
      ],
      [
        setting('stop_short'),
        settings.stop_short !== 'anywhere' &&
          `Als Hindernis zählst du ${markers && `${markers}, `}das Ende der Straße und ein ${trucks_per_space > 1 ? 'volles' : 'besetztes'} Feld, auf dem dein letzter Punkt landen würde. Du hältst dann auf dem letzten Feld davor, das Platz hat.`,
        'Ein vorzeitiger Halt bringt nichts.',
      ],
      road_works &&
        'Bist du eine 1 gefahren, versetze zuallererst die Baustelle auf ein anderes leeres Feld außerhalb der Städte. Kann dein Lkw gar nicht fahren, darfst du eine 1 trotzdem dafür nutzen.',
      has.jams &&
        'Ein Stau kommt auf ein beliebiges leeres Feld, auch in eine Stadt, und bleibt, bis du wieder dran bist.',
      has.freeDrives && 'Eine Bewegung durch eine Karte oder Regel bringt nichts und lässt dir deine eigene Fahrt.',
    ],
    [
      'Fracht',
      [
        'In der ersten Stadt eines Auftrags lädst du alle seine Waren, wenn sie passen, und legst ihn offen neben deine Lkw-Karte. Am Ziel entlädst du sie und erhältst den Frachtlohn. Im Vorbeifahren wird nichts geladen, und du darfst beliebig viele Aufträge unterwegs haben.',
        setting('truck_capacity'),
      ],
      has.trailers && [
        'Ein Anhänger schafft mehr Platz.',
        setting('trade_trailers'),
        'Du verkaufst den kleinsten zuerst, nie einen, den deine Ladung braucht, und nicht in dem Zug, in dem du einen gekauft hast. Am Ende ist er nichts wert.',
      ],
      `Eine Zahlung kann dich in Schulden bringen. Dann kannst du ${auctions ? 'weder bieten noch' : 'nichts'} kaufen.`,
    ],
    [
      auctions ? 'Versteigerungen' : 'Neue Aufträge',
      `Nach einem genauen Halt in einer Stadt ${auctions ? 'versteigerst du' : 'nimmst du umsonst'} einen Auftrag der Auslage, oder du wirfst den ganz linken ab. Vorher darfst du laden und entladen. Schließe die Lücke und fülle die Auslage rechts vom Stapel auf.`,
      auctions &&
        'Das Bieten beginnt links von dir, und du sprichst zuletzt. Man bietet einen der fünf roten Preise des Auftrags oder passt endgültig. Die anderen müssen überbieten, du musst nur gleichziehen. Niemand bietet mehr, als er hat.',
      auctions &&
        'Haben alle anderen gepasst, zahlt, wer das Gebot hält, und nimmt den Auftrag. Bietet niemand, bekommst du ihn umsonst und kannst ihn nicht ablehnen.',
    ],
    [
      'Ereigniskarten',
      has.eventCards &&
        'Oben auf der Karte steht, wann sie wirkt: sofort, bei deiner nächsten Lieferung oder wenn du sie im eigenen Zug spielst. Danach ist sie aus dem Spiel.',
    ],
    [
      'Das Ende',
      game.ending,
      [settings.unfinished_penalty > 0 && setting('unfinished_penalty'), setting('round_limit')],
    ],
    ownRules(game),
  ];
}

function race(game: Rulebook<RaceRuleset>): Outline {
  const { settings, has, setting } = game;
  const { rows, columns } = courseOf(game);
  const ahead = has.monuments || has.stations;
  return [
    [
      'Das Spiel',
      [
        'Ihr fahrt um die Wette über den Tisch, auf Straßen, die ihr unterwegs legt. Gelegte Plättchen bringen das Benzin und das Tempo, die das Fahren kostet.',
        setting('players'),
        settings.teams > 0 && setting('teams'),
      ],
      [
        `Die Strecke hat ${rows} Reihen mit je ${columns} Feldern, jedes so groß wie ein Plättchen. Sie führt von der Startkante an Reihe 0 zur Zielkante.`,
        has.obstacles && 'Auf einem Hindernis wird nichts gebaut.',
      ],
    ],
    [
      'Vorbereitung',
      [
        'Alle nehmen ein Auto, ein Armaturenbrett und einen Satz Plättchen. Benzin und Tempo beginnen bei 0.',
        setting('max_gas'),
        setting('max_speed'),
      ],
      [
        'Ein Start/Ziel-Plättchen deines Satzes ist dein Start, das andere ein Ziel.',
        setting('finish_tile'),
        'Mischt alle übrigen Plättchen der mitspielenden Sätze zu einem Stapel.',
        has.stations && setting('extra_stations'),
      ],
      'Schnippt aus, wer beginnt: Alle nennen eine Stärke von 1 bis 20, zählen zwei Würfel mit 4 Seiten dazu und ziehen 5 ab. Wer der 16 am nächsten kommt, ohne sie zu überschreiten, beginnt. Bei Gleichstand wird noch einmal geschnippt. Gespielt wird im Uhrzeigersinn.',
      'Wer beginnt, legt den eigenen Start mit dem Auto in die Mitte von Reihe 0. Die anderen legen ihren nacheinander an ein Ende der Reihe, mit einem Abstandhalter dazwischen. Der zusätzliche Start kommt an das Ende gegenüber dem zuletzt gelegten.',
      ['Alle ziehen drei Plättchen und eines je Person, mindestens aber sechs. Die Hand ist geheim.', game.market],
      has.setUpRules && setUpRules,
    ],
    [
      'Dein Zug',
      ['Ziehen: Sage erst, wie viele Plättchen, und nimm sie dann.', setting('max_draw')],
      'Lege beliebig viele Plättchen. Zähle jeden Wert zu deinem Benzin oder deinem Tempo. Er zählt auch zu deinen Punkten.',
      settings.planning_area > 0 && [
        'Planen: Lege Plättchen offen vor dich. Von dort kannst du sie in einem späteren Zug legen.',
        setting('planning_area'),
      ],
      [
        'Abwerfen.',
        setting('hand_limit'),
        'Du darfst mehr abwerfen, auch geplante, aber nie ein Start/Ziel-Plättchen.',
      ],
      'Fahre, oder bleib stehen.',
      has.stations && 'Statt alledem darfst du eine Tankstelle aus dem Vorrat nehmen, wenn du noch keine hast.',
      settings.pit_stop > 0 && [
        'Hast du in deinem letzten Zug nichts gelegt, darfst du statt alledem einen Boxenstopp machen.',
        setting('pit_stop'),
      ],
      has.actions && 'Eine Aktion darfst du immer dann nutzen, wenn du legen oder fahren darfst.',
    ],
    [
      'Eine Straße legen',
      [
        'Drehe das Plättchen, wie du willst. Straße trifft auf Straße, Wiese auf Wiese, und mindestens eine Straße muss an eine benachbarte anschließen.',
        setting('surfaces_must_match'),
        'Eine Straße darf vom Tisch führen, nur nicht über die Zielkante. Zwei Straßen auf einem Plättchen treffen sich nicht.',
      ],
      [
        'Du darfst ein Straßenplättchen überbauen, auf dem kein Auto steht.',
        setting('covering_scores'),
        'Danach kostet es Strafpunkte: seinen Wert, mindestens aber 1, und dazu den Wert des Plättchens darunter.',
      ],
    ],
    [
      'Vorausbauen',
      ahead && [setting('look_ahead'), 'Gemessen wird geradeaus, über leere Felder.'],
      has.monuments &&
        'Das erste Teil eines Wahrzeichens reserviert seine ganze Fläche: Lege dort seine Schablone aus. Sie meidet die ersten beiden Reihen und die letzte, berührt kein anderes Wahrzeichen, und keine Straße führt hinein. Alle dürfen Teile derselben Art anfügen. Jedes bringt seinen Wert, das letzte auch den Bonus.',
      has.stations &&
        'Eine Tankstelle muss an keine Straße anschließen. Die erste im Spiel hat den Wert 1, die zweite 2 und so fort. Endet deine Fahrt auf einer, füllst du Benzin oder Tempo ganz auf.',
    ],
    [
      'Abwerfen und Strafpunkte',
      'Ein abgeworfenes Plättchen wird reihum angeboten, links von dir beginnend. Nimmt es die erste Person, zahlst du nichts. Nimmt es die zweite, bekommst du 1 Strafpunkt, bei der dritten 2 und so fort. Nimmt es niemand, ist es 1 für jede andere Person.',
      'Strafpunkte gehen sofort von Benzin und Tempo ab, soweit diese reichen, aufgeteilt, wie du willst. Von deinen Punkten gehen sie ganz ab.',
    ],
    [
      'Fahren',
      [
        'Du darfst alle Straßen benutzen.',
        setting('gas_per_tile'),
        setting('gravel_cost'),
        setting('paved_cost'),
        setting('highway_cost'),
      ],
      'Um ein Plättchen dort zu verlassen, wo du hereingekommen bist, zahlst du sein Tempo noch einmal. Deinen Start zu verlassen kostet nichts.',
      [
        'Ein anderes Auto überholst du nur auf einer Geraden, und dort darfst du nicht halten.',
        setting('passing_cost'),
      ],
      has.freeDrives && 'Eine Bewegung durch eine Karte oder Regel kostet nichts und endet nie auf einem Ziel.',
    ],
    [
      'Wenn die Plättchen ausgehen',
      'Die Ablage wird zum neuen Stapel. Ist auch sie leer, ziehst du vom Tisch: Nimm einen Start oder ein Straßenplättchen ohne Auto aus der niedrigsten Reihe, in der eines liegt. Fehlt dir ein Start/Ziel-Plättchen, kommt ein freier Start zuerst.',
      'Niemand hat zwei Start/Ziel-Plättchen. Mische ein zweites zurück und ziehe ein anderes Plättchen.',
    ],
    [
      'Das Ende',
      game.ending,
      settings.usual_ending && [
        setting('early_finish'),
        setting('winner'),
        settings.winner === 'best_score' &&
          'Bei Gleichstand entscheiden die wenigsten Strafpunkte, danach die frühere Ankunft.',
      ],
      setting('round_limit'),
    ],
    ownRules(game),
  ];
}

export const de: typeof en = { haulage, race };

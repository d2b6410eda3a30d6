/** The HTML that the gallery both shows and runs. */
export const examples = {
  game: '<roadbook-game rules="auf-achse" seats="human, normal, hard"></roadbook-game>',
  race: '<roadbook-game rules="halfway" seats="human, easy" names="Ada" seed="7" lang="de"></roadbook-game>',
  board: '<roadbook-board rules="auf-achse" from="Bern" steps="4"></roadbook-board>',
  cards: `<roadbook-card rules="auf-achse" card="Bern -> Graz"></roadbook-card>
<roadbook-card rules="auf-achse" card="Flat tyre"></roadbook-card>
<roadbook-card rules="halfway" card="Lake"></roadbook-card>`,
  inline: `<roadbook-board>
  <script type="text/roadbook">
    game "Three towns" plays haulage
    settings { public_contracts: 4 }
    board {
      city Ashby; city Burton; city Colwick
      road Ashby - Burton: . . ! .
      road Burton - Colwick: . ! . . .
      road Colwick -> Ashby: . . .
    }
    deck contracts {
      24x contract Ashby -> Colwick goods 2
      pays: 100 * distance
      bids: 10% 25% 40% 55% 70%
    }
  </script>
</roadbook-board>`,
  replay: '<roadbook-replay src="sample-game.json" seat="1" step="60"></roadbook-replay>',
  theme: '<roadbook-card class="ours" rules="auf-achse" card="Bern -> Graz"></roadbook-card>',
  online: '<roadbook-game server="wss://example.org/play" room="friday" rules="halfway"></roadbook-game>',
};

/** Shown with the `theme` example. The gallery's own style sheet has the same rule. */
export const themeStyle = `<style>
  .ours {
    --roadbook-card: #e6f1ff;
    --roadbook-card-ink: #0b2a55;
    --roadbook-red: #8a1c7c;
  }
</style>`;

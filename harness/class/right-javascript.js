// A correct solution.
const { numberOfPlayers, cellsInput, dice } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const players = Array.from({ length: numberOfPlayers }, (_, i) => ({ number: i + 1, at: -1, cash: 1000, hotels: 0 }));
const owners = new Map();

dice.slice(0, 10 * numberOfPlayers).forEach((roll, turn) => {
  const player = players[turn % numberOfPlayers];
  player.at = (player.at + roll) % cellsInput.length;
  const cell = cellsInput[player.at];
  if (cell === "J") player.cash -= 150;
  if (cell === "T") player.cash += 200;
  if (owners.has(player.at)) {
    player.cash -= 50;
    owners.get(player.at).cash += 50;
  } else if (cell === "H" && player.cash >= 200) {
    player.cash -= 200;
    player.hotels++;
    owners.set(player.at, player);
  }
});

const worth = (player) => player.cash + 200 * player.hotels;
for (const player of players.sort((a, b) => worth(b) - worth(a))) {
  console.log(`Player-${player.number} has total worth ${worth(player)}`);
}

// Wrong twice: the players start on the first cell, and every die is played.
const game = JSON.parse(require("fs").readFileSync(0, "utf8"));
const board = game.cellsInput.map((kind) => ({ kind, owner: null }));
const players = [];
for (let id = 1; id <= game.numberOfPlayers; id++) players.push({ id, position: 0, cash: 1000, assets: 0 });

let next = 0;
for (const roll of game.dice) {
  const player = players[next];
  next = (next + 1) % players.length;
  player.position = (player.position + roll) % board.length;
  const cell = board[player.position];
  switch (cell.kind) {
    case "J":
      player.cash -= 150;
      break;
    case "T":
      player.cash += 200;
      break;
    case "H":
      if (cell.owner) {
        player.cash -= 50;
        cell.owner.cash += 50;
      } else if (player.cash >= 200) {
        cell.owner = player;
        player.cash -= 200;
        player.assets += 200;
      }
  }
}

players.sort((a, b) => b.cash + b.assets - (a.cash + a.assets));
players.forEach((p) => console.log("Player-" + p.id + " has total worth " + (p.cash + p.assets)));

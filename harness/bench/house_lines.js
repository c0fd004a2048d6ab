// A plain Node solution of business-house for JSON Lines, with the output of `judge run business-house --jsonl`.
'use strict';
const readline = require('readline');

function play({ numberOfPlayers, cellsInput, dice }) {
  const players = [];
  for (let i = 0; i < numberOfPlayers; i++) players.push({ number: i + 1, cash: 1000, hotels: 0, worth: 0 });
  const positions = players.map(() => -1);
  const owners = [];
  for (let move = 0; move < dice.length && move < 10 * numberOfPlayers; move++) {
    const turn = move % numberOfPlayers;
    const player = players[turn];
    const at = (positions[turn] = (positions[turn] + dice[move]) % cellsInput.length);
    const cell = cellsInput[at];
    if (cell === 'J') player.cash -= 150;
    else if (cell === 'T') player.cash += 200;
    else if (cell === 'H' && owners[at]) {
      player.cash -= 50;
      owners[at].cash += 50;
    } else if (cell === 'H' && player.cash >= 200) {
      owners[at] = player;
      player.cash -= 200;
      player.hotels++;
    }
  }
  for (const player of players) player.worth = player.cash + 200 * player.hotels;
  players.sort((a, b) => b.worth - a.worth || a.number - b.number);
  return { players, winners: players.filter((p) => p.worth === players[0].worth).map((p) => p.number) };
}

let pending = [];
function flush() {
  process.stdout.write(pending.join(''));
  pending = [];
}

readline
  .createInterface({ input: process.stdin })
  .on('line', (line) => {
    if (pending.push(JSON.stringify(play(JSON.parse(line))) + '\n') === 1000) flush();
  })
  .on('close', flush);

/* Does `node --check FILE` for a whole class, and runs none of it. sandbox/supervisor/server.c has the protocol. */
'use strict';
const fs = require('fs');
const vm = require('vm');

const MAX_ORDER_BYTES = 4096;

function isWellFormed(path) {
    try {
        vm.compileFunction(fs.readFileSync(path, 'utf8'), ['exports', 'require', 'module', '__filename', '__dirname']);
        return true;
    } catch {
        return false;
    }
}

const orders = Buffer.alloc(MAX_ORDER_BYTES);
fs.writeSync(1, '+');
for (let length; (length = fs.readSync(0, orders)) > 0;)
    fs.writeSync(1, isWellFormed(orders.toString('utf8', 0, length - 1).split('\0').pop()) ? '=\0' : '=\x01');

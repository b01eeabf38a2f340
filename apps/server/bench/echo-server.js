// The least that a Socket.IO server can do with a move: send it back.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http, { transports: ['websocket'], pingInterval: 5000 });
io.on('connection', (socket) => socket.on('game:move', (move, reply) => reply(move)));
http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${http.address().port}/`));

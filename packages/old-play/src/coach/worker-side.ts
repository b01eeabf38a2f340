export { localCoach } from './local-coach.ts';
export { answerRequest } from './serve.ts';

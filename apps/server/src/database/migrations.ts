import { sql, type Migration } from 'kysely';

/** A migration in SQL that both databases read. Once released it never changes: add another. */
function statements(text: string): Migration {
  return {
    async up(db) {
      for (const statement of text.split(';')) await sql.raw(statement).execute(db);
    },
  };
}

export const MIGRATIONS: Record<string, Migration> = {
  '001-first-tables': statements(`
    create table players (
      id text primary key, name text not null, spelling text not null unique,
      look text not null unique, created_at bigint not null
    );
    create table secrets (
      hash text primary key, player_id text not null references players on delete cascade,
      kind text not null, expires_at bigint, used_at bigint not null
    );
    create index secrets_by_player on secrets (player_id);
    create table ratings (
      player_id text not null references players on delete cascade, bot integer not null,
      rating double precision not null, deviation double precision not null,
      volatility double precision not null, races integer not null,
      primary key (player_id, bot)
    );
    create index ratings_in_order on ratings (bot, rating desc, player_id);
    create table races (
      code text primary key, settings text not null, state text not null, round integer not null,
      starts_at bigint, revision integer not null, next_seat integer not null,
      created_at bigint not null, due_at bigint, rematch text, rematch_of text
    );
    create index races_due on races (due_at) where due_at is not null;
    create table rounds (
      race_code text not null references races on delete cascade, round integer not null,
      board text not null,
      primary key (race_code, round)
    );
    create table seats (
      id text primary key, race_code text not null references races on delete cascade,
      seat integer not null, player_id text references players on delete set null,
      name text not null, bot integer not null, pace text, presence text not null,
      present_until bigint, rating double precision, rating_change double precision,
      walkover_points integer not null, parting_rating text,
      unique (race_code, player_id)
    );
    create index seats_by_player on seats (player_id);
    create index seats_present on seats (present_until) where presence = 'here';
    create table games (
      id text primary key, player_id text references players on delete set null,
      bot integer not null, level text, day text, race_code text, round integer, seat integer,
      starts_at bigint, state text not null, cleared double precision not null,
      time_ms bigint not null, clicks integer not null, ranks integer not null, ended_at bigint,
      public_at bigint, due_at bigint, deal text, script text, record text
    );
    create index games_by_player on games (player_id, id);
    create index games_by_race on games (race_code) where race_code is not null;
    create index games_due on games (due_at) where due_at is not null;
    create unique index games_under_way on games (player_id, level) where state = 'playing';
    create unique index games_daily on games (player_id, day) where day is not null;
    create table moves (
      game_id text not null, seq integer not null, action text not null, x integer not null,
      y integer not null, at bigint not null, progress integer not null,
      primary key (game_id, seq)
    );
    create table bests (
      player_id text not null references players on delete cascade, level text not null,
      period text not null, measure text not null, bot integer not null, score bigint not null,
      tiebreak bigint not null, ended_at bigint not null, game_id text not null,
      primary key (player_id, level, period, measure, bot)
    );
    create index bests_in_order on bests (level, period, measure, bot, score, tiebreak, ended_at);
    create table daily_boards (day text primary key, deal text not null)
  `),
};

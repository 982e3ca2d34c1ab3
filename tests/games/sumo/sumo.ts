// third-game.test.ts copies this folder into src/games, which its imports are relative to.
import type { GameModule } from '../module';

export const sumo: GameModule = {
  title: 'Sumo',
  characters: [
    {
      id: 'east',
      name: 'East',
      moves: [
        { name: 'Shove', kind: 'strike', aliases: ['Oshi'] },
        { name: 'Bow', kind: 'retreat' },
      ],
      roles: {},
      superArts: [],
    },
    { id: 'west', name: 'West', moves: [{ name: 'Slap', kind: 'strike' }], roles: {}, superArts: [] },
  ],
  engines: [],
  framesPerPicture: 1,
};

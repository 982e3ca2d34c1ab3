import type { Role } from '../../../shared/moves';

/** `command` is in the notation of `commands.ts`. */
export type SpecialRow = readonly [name: string, command: string, ...traits: Trait[]];
/** `ex` has a two-button form. `ex-full` has one that needs a full gauge, as a `full` move does. */
type Trait = 'ex' | 'ex-full' | 'full' | 'projectile' | 'grabs' | Extract<Role, 'fireball' | 'uppercut' | 'hurricane'>;

export interface CharacterRow {
  name: string;
  /** The game's own number for the character. */
  number: number;
  specials: readonly SpecialRow[];
  superArts: readonly [SpecialRow, SpecialRow, SpecialRow];
}

// The role `fireball` goes to the attack for long range, `uppercut` to the one against jumps, and `hurricane` to a third.
// biome-ignore format: a table
export const ROSTER: readonly CharacterRow[] = [
  { name: 'Alex', number: 1,
    specials: [['Flash Chop', '236P', 'ex', 'hurricane'], ['Air Knee Smash', '623K', 'ex', 'uppercut'], ['Air Stampede', '[2]8K', 'ex'],
      ['Slash Elbow', '[4]6K', 'ex', 'fireball'], ['Power Bomb', '63214P', 'grabs'], ['Spiral DDT', '63214K', 'grabs']],
    superArts: [['Hyper Bomb', '360P'], ['Boomerang Raid', '236236P'], ['Stun Gun Headbutt', '236236P']] },
  { name: 'Chun-Li', number: 16,
    specials: [['Kikouken', '41236P', 'ex', 'projectile', 'fireball'], ['Hyakuretsu Kyaku', 'K K K K K', 'ex'],
      ['Spinning Bird Kick', '[2]8K', 'ex', 'uppercut'], ['Hazanshuu', '63214K', 'ex', 'hurricane']],
    superArts: [['Kikoushou', '236236P'], ['Houyoku Sen', '236236K'], ['Tensei Ranka', '236236K']] },
  { name: 'Dudley', number: 4,
    specials: [['Jet Upper', '623P', 'ex', 'uppercut'], ['Machine Gun Blow', '41236P', 'ex', 'fireball'], ['Cross Counter', '63214P', 'ex'],
      ['Ducking', '41236K'], ['Short Swing Blow', '63214K', 'ex', 'hurricane']],
    superArts: [['Rocket Upper', '236236P'], ['Rolling Thunder', '236236P'], ['Corkscrew Blow', '236236P']] },
  { name: 'Elena', number: 8,
    specials: [['Scratch Wheel', '623K', 'ex', 'uppercut'], ['Rhino Horn', '41236K', 'ex', 'fireball'], ['Mallet Smash', '63214P', 'ex'],
      ['Spin Scythe', '214K', 'ex', 'hurricane'], ['Lynx Tail', '421K', 'ex']],
    superArts: [['Spinning Beat', '236236K'], ['Brave Dance', '236236K'], ['Healing', '236236P']] },
  { name: 'Gouki', number: 14,
    specials: [['Gou Hadouken', '236P', 'projectile', 'fireball'], ['Zankuu Hadouken', 'j.236P', 'projectile'], ['Shakunetsu', '63214P', 'projectile'],
      ['Gou Shoryuken', '623P', 'uppercut'], ['Tatsumaki', '214K', 'hurricane'], ['Hyakkishuu', '623K'], ['Ashura Senkuu', '623PP'],
      ['Ashura Retreat', '421PP'], ['Shun Goku Satsu', 'LP LP 6 LK HP', 'full'], ['Kongou Kokuretsu Zan', '2 2 2PPP', 'full']],
    superArts: [['Messatsu Gou Hadou', '236236P'], ['Messatsu Gou Shoryu', '236236P'], ['Messatsu Gou Rasen', '236236K']] },
  { name: 'Hugo', number: 6,
    specials: [['Giant Palm Bomber', '214P', 'ex', 'hurricane'], ['Monster Lariat', '236K', 'ex', 'fireball'], ['Shootdown Backbreaker', '623K', 'uppercut'],
      ['Ultra Throw', '63214K', 'grabs'], ['Moonsault Press', '360P', 'grabs'], ['Meat Squasher', '360K', 'grabs']],
    superArts: [['Gigas Breaker', '720P'], ['Megaton Press', '236236K'], ['Hammer Mountain', '236236P']] },
  { name: 'Ibuki', number: 7,
    specials: [['Kunai', 'j.236P', 'ex', 'projectile', 'fireball'], ['Kubi Ori', '236P', 'ex'], ['Kazekiri', '623K', 'ex', 'uppercut'],
      ['Tsumuji', '214K', 'ex', 'hurricane'], ['Hien', '421K', 'ex'], ['Raida', '63214P'], ['Tsukijigoe', '623P'], ['Kasumi Gake', '236K']],
    superArts: [['Kasumi Suzaku', 'j.236236P'], ['Yoroi Dooshi', '236236P'], ['Yami Shigure', '236236P']] },
  { name: 'Ken', number: 11,
    specials: [['Hadouken', '236P', 'ex', 'projectile', 'fireball'], ['Shoryuken', '623P', 'ex', 'uppercut'], ['Tatsumaki', '214K', 'ex', 'hurricane']],
    superArts: [['Shoryu Reppa', '236236P'], ['Shinryuken', '236236K'], ['Shippu Jinraikyaku', '236236K']] },
  { name: 'Makoto', number: 17,
    specials: [['Hayate', '236P', 'ex', 'fireball'], ['Fukiage', '623P', 'ex', 'uppercut'], ['Oroshi', '214P', 'ex', 'hurricane'], ['Karakusa', '63214K', 'grabs'],
      ['Tsurugi', 'j.214K', 'ex']],
    superArts: [['Seichusen Godanzuki', '236236P'], ['Abare Tosanami', '236236K'], ['Tanden Renki', '236236P']] },
  { name: 'Necro', number: 5,
    specials: [['Denji Blast', '623P', 'uppercut'], ['Tornado Hook', '41236P', 'ex', 'fireball'], ['Flying Viper', '214P', 'ex', 'hurricane'],
      ['Rising Cobra', '214K', 'ex'], ['Snake Fang', '41236K']],
    superArts: [['Magnetic Storm', '236236P'], ['Slam Dance', '236236P'], ['Electric Snake', '236236P']] },
  { name: 'Oro', number: 9,
    specials: [['Nichirin Shou', '[4]6P', 'ex', 'projectile', 'fireball'], ['Oniyanma', '[2]8P', 'ex', 'uppercut'], ['Hitobashira', '236K', 'ex', 'hurricane'],
      ['Niou Riki', '63214P']],
    superArts: [['Kishin Riki', '236236P', 'ex-full'], ['Yagyou Dama', '236236P', 'ex-full'], ['Tengu Stone', '236236P', 'ex-full']] },
  { name: 'Q', number: 18,
    specials: [['Dashing Head Attack', '[4]6P', 'ex', 'fireball'], ['Dashing Leg Attack', '[4]6K', 'ex', 'hurricane'], ['High Speed Barrage', '214P', 'ex', 'uppercut'],
      ['Capture and Deadly Blow', '63214K', 'grabs']],
    superArts: [['Critical Combo Attack', '236236P'], ['Deadly Double Combination', '236236P'], ['Total Destruction', '236236P']] },
  { name: 'Remy', number: 20,
    specials: [['Light of Virtue', '[4]6P', 'ex', 'projectile', 'fireball'], ['Low Light of Virtue', '[4]6K', 'ex', 'projectile'],
      ['Rising Rage Flash', '[2]8K', 'ex', 'uppercut'], ['Cold Blue Kick', '214K', 'ex', 'hurricane']],
    superArts: [['Light of Justice', '236236P'], ['Supreme Rising Rage', '236236K'], ['Blue Nocturne', '236236K']] },
  { name: 'Ryu', number: 2,
    specials: [['Hadouken', '236P', 'ex', 'projectile', 'fireball'], ['Shoryuken', '623P', 'ex', 'uppercut'], ['Tatsumaki', '214K', 'ex', 'hurricane'],
      ['Joudan', '41236K', 'ex']],
    superArts: [['Shinkuu Hadouken', '236236P'], ['Shin Shoryuken', '236236P'], ['Denjin Hadouken', '236236P']] },
  { name: 'Sean', number: 12,
    specials: [['Tackle', '41236P', 'ex', 'fireball'], ['Dragon Smash', '623P', 'ex', 'uppercut'], ['Tornado', '214K', 'ex', 'hurricane'],
      ['Ryuubi Kyaku', '236K', 'ex'], ['Roll', '214P']],
    superArts: [['Hadou Burst', '236236P'], ['Shoryu Cannon', '236236P'], ['Hyper Tornado', '236236P']] },
  { name: 'Twelve', number: 19,
    specials: [['N.D.L.', '236P', 'ex', 'projectile', 'fireball'], ['A.X.E.', '214P', 'ex', 'uppercut'], ['D.R.A.', 'j.214K', 'ex', 'hurricane']],
    superArts: [['X.N.D.L.', '236236P'], ['X.F.L.A.T.', 'j.236236K'], ['X.C.O.P.Y.', '236236P']] },
  { name: 'Urien', number: 13,
    specials: [['Metallic Sphere', '236P', 'ex', 'projectile', 'fireball'], ['Chariot Tackle', '[4]6K', 'ex', 'hurricane'], ['Violence Knee Drop', '[2]8K', 'ex'],
      ['Dangerous Headbutt', '[2]8P', 'ex', 'uppercut']],
    superArts: [['Tyrant Slaughter', '236236P'], ['Temporal Thunder', '236236P'], ['Aegis Reflector', '236236P', 'ex']] },
  { name: 'Yang', number: 10,
    specials: [['Tourou Zan', '236P', 'ex', 'fireball'], ['Senkyuutai', '236K', 'ex', 'uppercut'], ['Kaihou', '623K'], ['Byakko', '214P', 'ex', 'hurricane'],
      ['Zenpou Tenshin', '63214K', 'grabs']],
    superArts: [['Raishin Mahhaken', '236236P'], ['Tenshin Senkyuutai', '236236K'], ['Seiei Enbu', '236236P']] },
  { name: 'Yun', number: 3,
    specials: [['Zesshou Hohou', '236P', 'ex', 'fireball'], ['Tetsuzankou', '623P', 'ex', 'hurricane'], ['Nishoukyaku', '623K', 'ex', 'uppercut'],
      ['Kobokushi', '214P', 'ex'], ['Zenpou Tenshin', '63214K', 'grabs']],
    superArts: [['You Hou', '236236P'], ['Sourai Rengeki', '236236P'], ['Genei Jin', '236236P']] },
];

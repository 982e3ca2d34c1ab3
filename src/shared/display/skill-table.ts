import { type DrillSummary, formatInterval, formatScore, SCORE_NOTE, SKILL_WORDS, SKILLS } from '../drills';

export const SKILLS_NOTE = `Each fighter's latest drills, and how many it got right in each skill. In the score, ${SCORE_NOTE}`;

interface SkillColumn {
  title: string;
  text(row: DrillSummary): string;
  /** The cell's tint, for a skill. */
  background?(row: DrillSummary): string;
}

const STRONGEST_TINT_PERCENT = 36;

export const SKILL_COLUMNS: readonly SkillColumn[] = [
  { title: 'Score', text: ({ score }) => formatScore(score) },
  { title: '95% interval', text: formatInterval },
  ...SKILLS.map((skill): SkillColumn => {
    const countsOf = ({ skills }: DrillSummary) => skills.find(({ name }) => name === skill) ?? { right: 0, asked: 1 };
    return {
      title: SKILL_WORDS[skill].title,
      text: (row) => `${countsOf(row).right}/${countsOf(row).asked}`,
      background: (row) =>
        `rgb(185 165 255 / ${Math.round((STRONGEST_TINT_PERCENT * countsOf(row).right) / countsOf(row).asked)}%)`,
    };
  }),
];

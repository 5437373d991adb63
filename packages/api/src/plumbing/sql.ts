import { Prisma } from "@nightkeeper/db";

/** The client, or a transaction of its. */
export type Db = Prisma.TransactionClient;

export const { sql } = Prisma;

interface ColumnTypes {
  text: string;
  "text[]": string[];
  int4: number;
  float8: number;
  bool: boolean;
  timestamptz: Date;
}

/** Each column that a query gives, by PostgreSQL's name for its type. A question mark allows null. */
type Columns = Record<string, keyof ColumnTypes | `${keyof ColumnTypes}?`>;

type Row<Of extends Columns> = {
  [Name in keyof Of]: Of[Name] extends `${infer Type extends keyof ColumnTypes}?`
    ? ColumnTypes[Type] | null
    : ColumnTypes[Of[Name] & keyof ColumnTypes];
};

/**
 * SQL written by hand: for what Prisma cannot say, or says too slowly. The reason goes beside it.
 * `sql.test.ts` has PostgreSQL plan every statement against the schema, and compares the columns.
 */
export class Statement<Params, const Of extends Columns = Record<never, never>> {
  static readonly all: { columns?: Columns; build(params: never): Prisma.Sql }[] = [];

  constructor(
    readonly build: (params: Params) => Prisma.Sql,
    readonly columns?: Of,
  ) {
    Statement.all.push(this);
  }

  rows(db: Db, params: Params): Promise<Row<Of>[]> {
    return db.$queryRaw(this.build(params));
  }

  async run(db: Db, params: Params): Promise<void> {
    await db.$executeRaw(this.build(params));
  }
}

/** Whether a write failed because another row has a value that must be unique. */
export const isTaken = (error: unknown): boolean =>
  error instanceof Prisma.PrismaClientKnownRequestError && error.code === "P2002";

/* What the tables are in each version of the database. docs/records.md describes them. */
#pragma once
#include "server/store/query.h"

enum { SCHEMA_VERSION = 2 };

/* Returns the file's version, which is 0 if it is empty. Fails if it is another program's or a
 * later release's. */
int64_t schema_check(Sql *sql);
/* Call it under the write lock, so that of two servers only one does the work. */
void schema_upgrade(Sql *sql);
bool schema_has_its_tables(Sql *sql, int64_t version);

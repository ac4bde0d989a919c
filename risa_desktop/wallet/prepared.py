"""Statements on the path of every move, run with as little ceremony as can be."""

from collections import namedtuple
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Boolean, ClauseElement, Connection, Select
from sqlalchemy.sql.compiler import SQLCompiler


class Prepared:
    """SQLAlchemy writes the SQL once for each database, and the driver runs it from then on.

    That is several times as quick as `Connection.execute`. Rows are named tuples.
    """

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._forms: dict[tuple[str, ...], _Form] = {}

    def run(self, db: Connection, *calls: Mapping[str, Any]) -> list[Any]:
        """Run it once for each set of parameters, which have the same names. Gives its rows."""
        if not calls:
            return []
        key = (db.dialect.name, *calls[0])
        if key not in self._forms:
            self._forms[key] = _Form(self._statement, db, list(calls[0]))
        form, cursor = self._forms[key], db.connection.cursor()
        for call in calls:
            cursor.execute(form.sql, form.parameters(call))
        return [form.row(values) for values in cursor.fetchall()] if cursor.description else []

    def first(self, db: Connection, **parameters: Any) -> Any:
        return next(iter(self.run(db, parameters)), None)


class _Form:
    def __init__(self, statement: ClauseElement, db: Connection, names: list[str]) -> None:
        compiled = statement.compile(dialect=db.dialect, column_keys=names)
        assert isinstance(compiled, SQLCompiler)
        self.sql, self._order, self._constants = (
            compiled.string,
            compiled.positiontup,
            compiled.params,
        )
        columns = statement.selected_columns.items() if isinstance(statement, Select) else []
        self._row: Any = namedtuple("Row", [name for name, _ in columns])  # type: ignore[misc]
        self._flags = [
            n for n, (_, column) in enumerate(columns) if isinstance(column.type, Boolean)
        ]

    def parameters(self, call: Mapping[str, Any]) -> Any:
        values = {**self._constants, **call}
        return values if self._order is None else [values[name] for name in self._order]

    def row(self, values: Any) -> Any:
        if self._flags:  # SQLite keeps them as 0 and 1
            values = [bool(value) if n in self._flags else value for n, value in enumerate(values)]
        return self._row._make(values)

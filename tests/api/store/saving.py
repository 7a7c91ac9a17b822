"""Tables that are saved and changed as the service does it, with no HTTP. Names are ids."""

from api.store import tables
from holdem import Options, Table


def open_table(service, names, **options):
    """The id of a new table with these people in seats from 0, and no bots unless asked."""
    host, *guests = names.split()
    table = Table.open(host, host, Options(**{"bots": 0} | options))
    for guest in guests:
        table.join(guest, guest)
    return service.commands.run(lambda work: work.add(table)).game.id


def change(service, table_id, *steps):
    """Call each step with the table, in one transaction."""

    def command(work):
        (table,) = work.lock(table_id)
        for step in steps:
            step(table)
        return table

    service.commands.run(command)


def read(service, query, *arguments):
    with service.database.read() as connection:
        return query(connection, *arguments)


def write(service, statement, *arguments):
    with service.database.write() as connection:
        return statement(connection, *arguments)


def load(service, table_id):
    return read(service, tables.load, table_id)


def deal(table):
    table.deal(table.host_id)


def close(table):
    table.close(table.host_id)


def leaves(name):
    return lambda table: table.leave(name, table.seating.find(name).seat)


def joins(name):
    return lambda table: table.join(name, name)

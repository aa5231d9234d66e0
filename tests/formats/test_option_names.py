import typer

from qc_desktop import cli


def iterate_parameters(command):
    yield from command.params
    for name in list(getattr(command, "commands", ())):
        _, subcommand, _ = command.resolve_command(typer.Context(command), [name])
        yield from iterate_parameters(subcommand)


def is_pinned(parameter):
    if isinstance(parameter, typer.core.TyperArgument):
        return bool(parameter.metavar)
    return bool(parameter.type_descriptor.parameter_info.param_decls)


def test_no_option_or_argument_takes_its_name_from_python():
    parameters = list(iterate_parameters(typer.main.get_command(cli.app)))
    assert parameters
    assert [parameter.name for parameter in parameters if not is_pinned(parameter)] == []

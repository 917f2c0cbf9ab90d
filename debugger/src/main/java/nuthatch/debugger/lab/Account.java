package nuthatch.debugger.lab;

import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Narrator;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.machine.Machine;
import nuthatch.debugger.lab.machine.Surroundings;
import nuthatch.debugger.lab.mistakes.Mistakes;
import nuthatch.debugger.lab.typing.Checked;

/** A machine with the observers that explain its run. */
final class Account {
    final Machine machine;
    final Ledger ledger;
    final Wording wording;
    final Narrator narrator;
    final Mistakes mistakes;

    Account(Checked program, Surroundings surroundings) {
        machine = new Machine(program, surroundings);
        ledger = machine.observedBy(new Ledger());
        wording = machine.observedBy(new Wording());
        narrator = machine.observedBy(new Narrator(ledger, wording));
        mistakes = new Mistakes(machine, ledger, wording, narrator, program.snippet() != null);
    }
}

package nuthatch.benchmarks.fuzzer;

/** One way to run a program. It always comes back, even if the program would not. */
interface Runner {
    /** What every runner calls the program, since call stacks show that. */
    String FILE_NAME = "program.nut";

    Outcome run(String program);
}

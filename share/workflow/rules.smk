# Change these with, for example, --config result=/path/to/result. Every node must see the cache.
RESULT = str(config.get("result", "result"))
CACHE = str(config.get("cache", "cache"))
ARGUMENTS = [PROJECT, "--cache", CACHE, *OPTIONS]

# The jobs' real outputs are in the cache, so the files in done/ only tell Snakemake what has run.
if not os.path.exists(os.path.join(RESULT, "model.json")) and os.path.exists("done/network"):
    os.remove("done/network")


rule network:
    input: [f"done/set-{job}" for job in DATA_SETS]
    output: touch("done/network")
    params: command=lambda _: [GENELACE, "build", *ARGUMENTS, "-o", RESULT]
    threads: 16
    resources: mem_mb=lambda _, attempt: (6000 + len(DATA_SETS)) * attempt
    shell: "{params.command:q} --threads {threads}"


rule data_set:
    input: "done/shared", lambda wildcards: DATA_SETS[wildcards.job][1]
    output: touch("done/set-{job}")
    params: command=lambda wildcards: [GENELACE, "stage", *ARGUMENTS, "--data-set=" + DATA_SETS[wildcards.job][0]]
    resources: mem_mb=lambda wildcards, attempt: DATA_SETS[wildcards.job][2] * attempt
    shell: "{params.command:q} --threads {threads}"


rule shared:
    input: lambda _: SHARED_FILES
    output: touch("done/shared")
    params: command=lambda _: [GENELACE, "stage", *ARGUMENTS]
    threads: 4
    resources: mem_mb=lambda _, attempt: 2000 * attempt
    shell: "{params.command:q} --threads {threads}"

# For Snakemake 8 or later, with snakemake-executor-plugin-slurm: snakemake --profile slurm
# Add your site's slurm_partition and slurm_account to the resources. The runtime is in minutes.
executor: slurm
jobs: 200
retries: 2
latency-wait: 60
default-resources:
  runtime: 240

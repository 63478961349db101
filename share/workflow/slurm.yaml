# For Snakemake 7: snakemake --profile slurm
# Add your site's --partition, --account and --time to the sbatch line.
# With Snakemake 8 or later and its Slurm plugin, use instead: snakemake --executor slurm --jobs 200 --retries 2
cluster: sbatch --parsable --job-name=genelace-{rule} --cpus-per-task={threads} --mem={resources.mem_mb} --output=slurm/%j.log
cluster-cancel: scancel
jobs: 200
restart-times: 2
latency-wait: 60

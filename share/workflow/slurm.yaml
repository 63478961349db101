# For Snakemake 7: snakemake --profile slurm
# Add your site's --partition, --account and --time to the sbatch line.
# Later versions read config.v8+.yaml in its place.
cluster: sbatch --parsable --job-name=genelace-{rule} --cpus-per-task={threads} --mem={resources.mem_mb} --output=slurm/%j.log
cluster-cancel: scancel
jobs: 200
restart-times: 2
latency-wait: 60

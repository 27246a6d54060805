/** Changes to a scenario, in words. */
export function Labels({ labels }: { labels: string[] }) {
  return (
    <ul aria-label="The changes">
      {labels.map((label, i) => (
        <li key={i}>{label}</li>
      ))}
    </ul>
  );
}

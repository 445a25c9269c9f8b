import { z } from 'zod';

// The content security policy forbids `eval`. Zod probes for it when a schema is made, so this loads first.
z.config({ jitless: true });

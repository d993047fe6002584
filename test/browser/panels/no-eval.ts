import * as z from 'zod';

// Otherwise zod tries `new Function` once, and the browser logs that the policy refused it.
z.config({ jitless: true });
